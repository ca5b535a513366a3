// An edit to a profile can break a Shoot that nobody touched. The finding then names that edit.
import type { Change, GivenObject } from "../change/change.js";
import type { Engine } from "../engine/engine.js";
import type { Finding } from "../engine/finding.js";
import type { Inventory } from "../engine/inventory.js";
import { sameJson } from "../engine/json.js";
import { isOfResource, labelOfObject, referenceTo, type KubeObject } from "../engine/kube-object.js";

const MOST_NAMED = 3;

/** Kind, namespace and name. Inventories hold trimmed and defaulted copies, so objects cannot be compared directly. */
function keyOf(object: KubeObject): string {
  return labelOfObject(referenceTo(object));
}

function keyOfFinding({ rule, field }: Finding): string {
  return `${rule} ${field}`;
}

/** Calls `onRead` with each object that a rule gets from the inventory. */
export function observed(inventory: Inventory, onRead: (object: KubeObject) => void): Inventory {
  return {
    get(resource, namespace, name) {
      const object = inventory.get(resource, namespace, name);
      if (object) onRead(object);
      return object;
    },
    find(index, key) {
      const objects = inventory.find(index, key);
      objects.forEach(onRead);
      return objects;
    },
  };
}

export type Blame = (given: GivenObject, findings: Finding[]) => Finding[];

/** Adds the cause to each finding that the object would not get against the earlier related objects. */
export function blameFor({ given, borrowed, changedData, oldInventory }: Change, engine: Engine): Blame {
  const isRelated = (object: KubeObject): boolean =>
    engine.catalogue.related.some((resource) => !resource.isReferrer && isOfResource(object, resource));
  const changed = new Set(
    [...given, ...borrowed, ...changedData].flatMap(({ object, oldObject }) =>
      oldObject && isRelated(oldObject) && !sameJson(object, oldObject) ? keyOf(oldObject) : [],
    ),
  );
  return (each, findings) => {
    if (changed.size === 0 || findings.length === 0) return findings;
    const causes = new Set<string>();
    const inventory = observed(oldInventory, (related) => {
      if (changed.has(keyOf(related))) causes.add(keyOf(related));
    });
    const earlier = new Set(engine.validate({ ...each, inventory }).map(keyOfFinding));
    causes.delete(keyOf(each.object));
    if (causes.size === 0) return findings;
    const cause = `; caused by the change to ${[...causes].slice(0, MOST_NAMED).join(" or ")}`;
    return findings.map((finding) =>
      earlier.has(keyOfFinding(finding)) ? finding : { ...finding, message: finding.message + cause },
    );
  };
}
