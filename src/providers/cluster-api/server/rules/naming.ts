import { applyEdits } from "../../../../engine/edit.js";
import { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { orError, parseTemplate, renderTemplate, TemplateError } from "../../../../go-template/index.js";
import { isDnsName } from "../../../formats/kubernetes-names.js";
import { controlPlaneGroupOf, controlPlaneSpecOf, deploymentSpecOf, workersOf, type Group } from "../../groups.js";
import { specOf, type Place } from "../../place.js";
import {
  clusterClassKind,
  kubeadmControlPlaneKind,
  kubeadmControlPlaneTemplateKind,
  machineDeploymentKind,
} from "../kinds.js";

const RANDOM = "{{ .random }}";
const LONGEST_NAME = 63;
const RANDOM_PART = "bcdfg";

/** Unlike patches, names get none of Sprig's functions. */
const GO_FUNCTIONS = "and or not len index slice call html js urlquery print printf println eq ne lt le gt ge".split(
  " ",
);

/** `own` is the field that this kind of template has beside the common ones, with the value that the webhook tries. */
function problemOf(text: string, own: Readonly<Record<string, string>>): string | undefined {
  const template = orError(() => parseTemplate(text));
  if (template instanceof TemplateError)
    return template.kind === "syntax" ? `the template does not parse: ${template.message}; correct it` : undefined;
  const word = [...template.functions].find((each) => !GO_FUNCTIONS.includes(each));
  if (word) return `the function ${show(word)} is not known in a name; use only Go's own, such as printf and slice`;

  const fields = { ".cluster.name": "cluster", ".random": RANDOM_PART, ...own };
  const edits = Object.entries(fields).map(([field, value]) => ({
    path: FieldPath.of(...field.split(".").slice(1)),
    value,
  }));
  let lastRead = "";
  const onRead = (keys: readonly string[]): void => void (lastRead = `.${keys.join(".")}`);
  const name = orError(() => renderTemplate(template, applyEdits({}, edits), { missingKey: "error", onRead }));
  if (name instanceof TemplateError) {
    const isUnknown = name.kind === "execution" && lastRead !== "" && !(lastRead in fields);
    return isUnknown ? `${show(lastRead)} is not known here; use ${oneOf(Object.keys(fields), lastRead)}` : undefined;
  }
  const cut = name.length > LONGEST_NAME ? name.slice(0, LONGEST_NAME - RANDOM_PART.length) + RANDOM_PART : name;
  if (isDnsName(cut)) return undefined;
  return `${show(text)} gives no valid name; use lower-case letters, digits, "-" and ".", with a letter or digit at both ends`;
}

function* checkNaming(
  naming: Place<{ template?: string }>,
  own: Record<string, string> = {},
  isForMachines = false,
): Generator<Violation> {
  const { value: template, path } = naming.at("template");
  if (!template) return;
  const lacksRandom = isForMachines && !template.includes(RANDOM);
  const message = lacksRandom
    ? `${show(template)} has no random part; add ${RANDOM}, with exactly these spaces`
    : problemOf(template, own);
  if (message) yield { path, message };
}

export const naming: ServerRule = defineServerRule({
  id: "cluster-api/naming",
  kinds: [clusterClassKind, machineDeploymentKind, kubeadmControlPlaneKind, kubeadmControlPlaneTemplateKind],
  levels: denyInEveryPreset,
  summary: "A naming template uses known fields and gives a valid name. One for machines has a random part.",
  why: "Cluster API tries each template when it is written. Without a random part, all machines would get the same name.",
  fix: "Correct the template, as in `{{ .cluster.name }}-worker-{{ .random }}`.",
  example: {
    base: "valid/machine-deployment",
    change: { "/spec/machineNaming/template": "{{ .cluster.name }}-worker" },
  },
  *check(view, old) {
    const { object } = view;
    const [deployment, controlPlane] = [deploymentSpecOf(view), controlPlaneSpecOf(view, old)];
    yield* checkNaming(
      deployment.at("machineNaming").or(deployment.at("machineNamingStrategy")),
      { ".machineSet.name": "machineset" },
      true,
    );
    yield* checkNaming(
      controlPlane.at("machineNaming").or(controlPlane.at("machineNamingStrategy")),
      { ".kubeadmControlPlane.name": "kubeadmcontrolplane" },
      true,
    );
    if (object.kind !== "ClusterClass") return;
    const spec = specOf({ object });
    const namingOf = (group: Place<Group>): Place<{ template?: string }> =>
      group.at("naming").or(group.at("namingStrategy"));
    yield* checkNaming(spec.at("infrastructure").at("naming").or(spec.at("infrastructureNamingStrategy")));
    yield* checkNaming(namingOf(controlPlaneGroupOf(view)));
    for (const worker of workersOf(view, "machineDeployment"))
      yield* checkNaming(namingOf(worker), { ".machineDeployment.topologyName": "mdtopology" });
    for (const worker of workersOf(view, "machinePool"))
      yield* checkNaming(namingOf(worker), { ".machinePool.topologyName": "mptopology" });
  },
});
