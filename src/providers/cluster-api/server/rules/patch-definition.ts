import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { classSpecOf, type ClassSpec } from "../../topology/cluster-class.js";
import type { Operation } from "../../topology/patch.js";
import type { PatchTemplate } from "../../topology/patch-template.js";
import { clusterClassKind } from "../kinds.js";

const METADATA = ["metadata.labels", "metadata.annotations"];
const OF_WORKERS = [
  "class",
  "name",
  "replicas",
  "topologyName",
  "version",
  "bootstrap.configRef.name",
  "infrastructureRef.name",
];

const BUILTINS = Object.entries({
  cluster: [
    ...["name", "namespace", "uid", "topology", "network"],
    ...["classRef.name", "classRef.namespace", "class", "classNamespace", "version"].map((key) => `topology.${key}`),
    ...["serviceDomain", "services", "pods"].map((key) => `network.${key}`),
  ],
  controlPlane: ["name", "replicas", "version", "machineTemplate.infrastructureRef.name"],
  machineDeployment: OF_WORKERS,
  machinePool: OF_WORKERS,
}).flatMap(([owner, fields]) => [
  `builtin.${owner}`,
  ...[...fields, ...METADATA].map((key) => `builtin.${owner}.${key}`),
]);

function* checkTemplate(template: PatchTemplate | undefined): Generator<Violation> {
  const reason = template?.whyRefused();
  if (template && reason) yield { path: template.path, message: `the template does not parse: ${reason}; correct it` };
}

function* checkVariable({ variable, path }: Operation, { variables }: ClassSpec): Generator<Violation> {
  if (variable === undefined) return;
  const isBuiltin = variable.startsWith("builtin.");
  const name = isBuiltin ? variable : variable.replace(/[.[].*/s, "");
  const known = isBuiltin ? BUILTINS : [...variables.keys()];
  if (known.includes(name)) return;
  const advice = known.length > 0 ? `use ${oneOf(known, name)}` : "add it to spec.variables";
  yield { path: path.child("valueFrom", "variable"), message: `there is no variable ${show(name)}; ${advice}` };
}

function* checkOperation(operation: Operation, spec: ClassSpec): Generator<Violation> {
  const { op, pointer, value, variable, template, path } = operation;
  const at = path.child("path");
  if (pointer && !pointer.startsWith("/spec"))
    yield { path: at, message: `${show(pointer)} is not allowed; start it with /spec` };
  const indexes = pointer.split("/").filter((key) => /^[+-]?\d+$/.test(key));
  if (op === "add" && indexes.some((index) => Number(index) !== 0))
    yield { path: at, message: `${show(pointer)} has a list index; add at 0 to prepend, or at - to append` };
  if (["replace", "remove"].includes(op) && indexes.length > 0)
    yield { path: at, message: `${show(pointer)} has a list index, which ${op} cannot use; ${op} the whole list` };
  if (op !== "add" && op !== "replace") return;
  if ([value, variable, template].filter((source) => source !== undefined).length !== 1)
    yield { path, message: "set exactly one of value, valueFrom.variable and valueFrom.template", needs: [path] };
  yield* checkTemplate(template);
  yield* checkVariable(operation, spec);
}

export const patchDefinition: ServerRule = defineServerRule({
  id: "cluster-api/patch-definition",
  kinds: [clusterClassKind],
  levels: denyInEveryPreset,
  summary: "A patch has templates that parse, variables that exist, and paths that Cluster API allows.",
  why: "Cluster API refuses the class otherwise.",
  fix: "Correct the patch. In a list, it can only add a first or a last item.",
  example: { base: "valid/cluster-class", change: { "/spec/patches/3/enabledIf": "{{ if .auditLog }}true" } },
  *check({ object }) {
    const spec = classSpecOf(object);
    for (const [index, { name, enabledIf, definitions, path }] of spec.patches.entries()) {
      if (name === "inline")
        yield { path: path.child("name"), message: 'the name "inline" is reserved; rename the patch' };
      const { definitions: inline, external } = object.spec?.patches?.[index] ?? {};
      if (!inline === !external) yield { path, message: "set exactly one of definitions and external", needs: [path] };
      yield* checkTemplate(enabledIf);
      for (const { operations } of definitions)
        for (const operation of operations) yield* checkOperation(operation, spec);
    }
  },
});
