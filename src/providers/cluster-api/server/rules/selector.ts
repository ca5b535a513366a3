import { childOf } from "../../../../engine/json.js";
import { nameOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { isLabelKey, isLabelValue, LABEL_KEY_ADVICE, LABEL_VALUE_ADVICE } from "../../../formats/kubernetes-names.js";
import type * as Api from "../../generated/types.js";
import { specOf } from "../../place.js";
import { CLUSTER_NAME_LABEL, DEPLOYMENT_NAME_LABEL } from "../../resources.js";
import { machineDeploymentKind } from "../kinds.js";

const OPERATORS = ["In", "NotIn", "Exists", "DoesNotExist"];

type Expression = NonNullable<Api.LabelSelector["matchExpressions"]>[number];

function mistakeIn({ key = "", operator = "", values = [] }: Expression): string | undefined {
  const badValue = values.find((value) => !isLabelValue(value));
  if (!OPERATORS.includes(operator))
    return `operator ${show(operator)} is not known; use ${oneOf(OPERATORS, operator)}`;
  if (!isLabelKey(key)) return `key ${show(key)} is not valid; use ${LABEL_KEY_ADVICE}`;
  if (badValue !== undefined) return `${show(badValue)} is not a label value; use ${LABEL_VALUE_ADVICE}`;
  if (operator.endsWith("In") === values.length > 0) return undefined;
  return values.length > 0 ? `${operator} takes no values; remove them` : `${operator} needs values; add one`;
}

function matches({ operator, values = [] }: Expression, label: unknown): boolean {
  const isFound = values.length > 0 ? values.some((value) => value === label) : label !== undefined;
  return isFound === (operator === "In" || operator === "Exists");
}

export const selector: ServerRule = defineServerRule({
  id: "cluster-api/selector",
  kinds: [machineDeploymentKind],
  levels: denyInEveryPreset,
  summary: "The labels of a MachineDeployment's template match its selector.",
  why: "A deployment finds its machines by the selector.",
  fix: "Give the template the labels that the selector asks for. To change the selector would leave the existing machines behind.",
  example: { base: "valid/machine-deployment", change: { "/spec/template/metadata/labels/pool": "web" } },
  *check(deployment, old) {
    const spec = specOf(deployment);
    const own = spec.at("template").at("metadata").at("labels");
    const needs = [own.path, spec.at("clusterName").path];
    // The webhook adds the cluster's name, and has added the deployment's if the selector was ever empty.
    const labels = {
      [DEPLOYMENT_NAME_LABEL]: old && nameOf(old.object),
      ...own.value,
      [CLUSTER_NAME_LABEL]: spec.value?.clusterName,
    };
    for (const [key, wanted] of Object.entries(spec.value?.selector?.matchLabels ?? {})) {
      const found = childOf(labels, key);
      if (key === CLUSTER_NAME_LABEL || found === wanted) continue;
      const message = `the label is ${show(found)}, but the selector asks for ${show(wanted)}; set it to that`;
      yield { path: own.path.entry(key), message, needs };
    }
    for (const { value: expression = {}, path } of spec.at("selector").at("matchExpressions").items()) {
      const label = childOf(labels, expression.key ?? "");
      const mismatch = `the template's label ${show(expression.key)} is ${show(label)}, which this does not select; change the label`;
      const message = mistakeIn(expression) ?? (matches(expression, label) ? undefined : mismatch);
      if (message) yield { path, message, needs: [...needs, path] };
    }
  },
});
