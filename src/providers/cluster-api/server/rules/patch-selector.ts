import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { classSpecOf, templatesOfPart, type ClassSpec } from "../../topology/cluster-class.js";
import { fits, isOfSelectedKind, type Definition, type Match } from "../../topology/patch.js";
import { clusterClassKind } from "../kinds.js";

function whyUnmatched(definition: Definition, match: Match, spec: ClassSpec): string | undefined {
  if (/.\*.|\*.*\*/s.test(match.name)) return `${show(match.name)} is not allowed; use one *, at the start or the end`;
  const parts = spec.parts.filter((part) => fits(match, part));
  if (parts.length === 0) {
    const names = spec.parts.flatMap(({ role, name }) => (role === match.role ? name : []));
    return `the class has no worker class ${show(match.name)}; ${names.length > 0 ? `use ${oneOf(names, match.name)}` : "remove it"}`;
  }
  const templates = parts.flatMap(templatesOfPart);
  // A reference that is missing has its own finding.
  if (templates.length === 0 || templates.some((template) => isOfSelectedKind(definition, template))) return undefined;
  const [wanted = "", ...found] = [definition, ...templates].map(
    ({ apiVersion = "", kind = "" }) => `${apiVersion} ${kind}`,
  );
  return `it selects ${show(wanted)}, and the class has no such template there; use ${oneOf([...new Set(found)], wanted)}`;
}

export const patchSelector: ServerRule = defineServerRule({
  id: "cluster-api/patch-selector",
  kinds: [clusterClassKind],
  levels: denyInEveryPreset,
  summary: "Each part of a patch's selector matches a template of the class, by its exact apiVersion and kind.",
  why: "Cluster API refuses the class otherwise. This happens when a reference moves to another API version and the selector does not.",
  fix: "Give the selector the apiVersion and kind of the reference, and adapt the patch's paths to that version.",
  example: {
    base: "valid/cluster-class",
    change: { "/spec/patches/2/definitions/0/selector/apiVersion": "bootstrap.cluster.x-k8s.io/v1beta1" },
  },
  *check({ object, faults }): Generator<Violation> {
    const spec = classSpecOf(object);
    if (
      spec.parts.some(({ group, template, machineTemplate }) =>
        [group.at("class"), template, machineTemplate].some(({ path }) => faults.touch(path)),
      )
    )
      return;
    for (const definition of spec.patches.flatMap(({ definitions }) => definitions)) {
      const selector = definition.path.child("selector");
      if (definition.matches.length === 0) {
        const message = "it selects nothing; set infrastructureCluster, controlPlane or the names of worker classes";
        yield { path: selector.child("matchResources"), message, needs: [selector] };
      }
      for (const match of definition.matches) {
        const message = whyUnmatched(definition, match, spec);
        if (message) yield { path: match.path, message, needs: [selector] };
      }
    }
  },
});
