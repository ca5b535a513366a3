// What a field that Gardener does not know is most likely to be: removed, misplaced, misspelt or newer than we are.
import type { Fault } from "../../../engine/faults.js";
import { childOf, isList, isObject } from "../../../engine/json.js";
import { startsWith } from "../../../engine/lists.js";
import { memoize } from "../../../engine/memoize.js";
import { nearest, show } from "../../../engine/wording.js";
import type { ObjectInSchema } from "../../../schema/faults.js";
import { stepFor, type Subschema } from "../../../schema/subschema.js";
import { moveToSuccessor } from "./successors.js";

interface KnownField {
  /** As in `spec.provider.workers[].maxSurge`. */
  readonly text: string;
  readonly parents: readonly string[];
  readonly schema: Subschema;
}

/** Where a manifest can have a field of each name. */
const placesByName = memoize((root: Subschema) => {
  const places = new Map<string, KnownField[]>();
  const visit = ({ items, properties = {} }: Subschema, prefix: string, parents: readonly string[]): void => {
    if (items) visit(items, prefix.replace(/\.$/, "[]."), parents);
    for (const [key, schema] of Object.entries(properties)) {
      if (key === "managedFields" || (prefix === "" && key === "status")) continue;
      places.set(key, [...(places.get(key) ?? []), { text: prefix + key, parents, schema }]);
      visit(schema, `${prefix}${key}.`, [...parents, key]);
    }
  };
  visit(root, "", []);
  return places;
});

function hasOnlyKeysOf({ items, properties }: Subschema, value: unknown): boolean {
  if (isList(value)) return items !== undefined && hasOnlyKeysOf(items, value[0]);
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => childOf(properties, key) !== undefined);
}

/**
 * A newer Gardener may use a name again, so the name alone proves nothing. The place must be straight above or below,
 * and either be one level away or have all of the value's keys.
 */
function intendedPlace(key: string, { object, path, root }: ObjectInSchema): string | undefined {
  const here = path.segments.filter((segment) => typeof segment === "string");
  const levelsTo = ({ parents }: KnownField): number => Math.abs(parents.length - here.length);
  const fits = (place: KnownField): boolean => {
    if (!startsWith(here, place.parents) && !startsWith(place.parents, here)) return false;
    if (hasOnlyKeysOf(place.schema, object[key])) return true;
    const isStructure = isObject(object[key]) && place.schema.properties !== undefined;
    return levelsTo(place) === 1 && !isStructure && stepFor(place.schema).ownError(object[key])?.keyword !== "type";
  };
  const places = placesByName(root).get(key) ?? [];
  return places.filter(fits).sort((a, b) => levelsTo(a) - levelsTo(b))[0]?.text;
}

export function unknownField(key: string, parent: ObjectInSchema): [Fault, ...Fault[]] {
  const { object, path, schema } = parent;
  const fault = { path: path.child(key), restsOn: [object[key]], isUnknownKey: true };
  const instead = childOf(schema["x-removed"], key);
  if (typeof instead === "string") {
    const message = `Gardener no longer has ${key}; ${instead}`;
    return [{ ...fault, message, rule: "gardener/removed-fields", remedy: moveToSuccessor(key) }];
  }
  const place = intendedPlace(key, parent);
  if (place !== undefined)
    return [{ ...fault, message: `unknown field ${show(key)} here; move it to ${place}, or remove it` }];
  const meant = nearest(key, stepFor(schema).knownKeys);
  if (meant === undefined) {
    const message = `unknown field ${show(key)}; remove it, unless your Gardener is newer and has it`;
    return [{ ...fault, message, warnOnly: true }];
  }
  const misspelt = { ...fault, message: `unknown field ${show(key)}; did you mean ${show(meant)}?` };
  // No rule is to say that the field which was meant is missing.
  const hidden = { path: path.child(meant), message: misspelt.message, restsOn: [], isSilent: true };
  return Object.hasOwn(object, meant) ? [misspelt] : [misspelt, hidden];
}
