import type { Fault } from "../../../../engine/faults.js";
import { childOf, isList, isObject, type Segment } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { Precedents } from "../../../../engine/ratchet.js";
import { defineServerRule, schemaRuleOf, type ServerRule } from "../../../../engine/rule.js";
import type { AnyView } from "../../groups.js";
import { allKinds } from "../kinds.js";

function holds(value: unknown, key: Segment, wanted: unknown): boolean {
  if (!isList(value) && !isObject(value)) return false;
  return childOf(value, key) === wanted || Object.values(value).some((child) => holds(child, key, wanted));
}

/** A value that only the earlier API version allows is stored already. That version may keep it under other parents. */
function isCarriedOver(
  { path, restsOn: [found], isWrongType, isUnknownKey }: Fault,
  { object }: AnyView,
  old: AnyView,
): boolean {
  if (object.apiVersion === old.object.apiVersion || isWrongType || isUnknownKey) return false;
  return (
    ["string", "number"].includes(typeof found) &&
    found !== "" &&
    holds((old.written ?? old.object).spec, path.last, found)
  );
}

export const schema: ServerRule = defineServerRule({
  id: schemaRuleOf("cluster-api"),
  kinds: allKinds,
  levels: denyInEveryPreset,
  summary: "Every field exists in the object's API version, and has the right type, range and format.",
  why: 'The API server refuses the object otherwise. v1beta2 renames many fields of v1beta1, and refuses most values that are [], {} or "".',
  fix: "Correct the field's name or value. In YAML, quote a string that looks like a number or a boolean.",
  example: { base: "valid/machine-deployment", change: { "/spec/template/spec/nodeDrainTimeout": "10m" } },
  reportsFaults: true,
  *check(view, old) {
    // The API server lets a stored value pass for as long as it is unchanged.
    const stored = old && new Precedents(old, old.faults.all);
    for (const fault of view.faults.all) {
      const message = `${fault.message} (allowed because the stored object already has this value)`;
      const isStored = old && (stored?.excuse(view, fault) || isCarriedOver(fault, view, old));
      yield isStored ? { ...fault, message, warnOnly: true } : fault;
    }
  },
});
