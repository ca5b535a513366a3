// Whole objects before and after the change. The inventory has only the kinds and fields that rules read.
import type { Transition, Transitions } from "../../../change/transitions.js";
import { childOf, sameJson } from "../../../engine/json.js";
import { groupOf, isBeingDeleted, isOfResource, nameOf, namespaceOf } from "../../../engine/kube-object.js";
import type { KubeObject, Resource } from "../../../engine/kube-object.js";
import type { Cause } from "../../../plan/outcome.js";
import { readReference, type Reference } from "../references.js";
import { isRelevant } from "./kinds.js";

export interface States extends Transition {
  /** The later state, or the earlier one if the object is deleted. */
  readonly subject: KubeObject;
}

function referenceOf(object: KubeObject): Reference {
  return { group: groupOf(object.apiVersion), kind: object.kind, name: nameOf(object) };
}

/** For a cause that is in another object than the pool's. */
export function holderOf(object: { readonly kind?: string }): Cause["holder"] {
  return { kind: object.kind ?? "", name: nameOf(object) };
}

function keyOf({ group, kind, name }: Reference, namespace: string): string {
  return JSON.stringify([group, kind, namespace, name]);
}

export function isDeleted(states: States | undefined): boolean {
  return states !== undefined && !states.object;
}

/** A change to the metadata alone does not count. */
export function isChanged({ object, oldObject }: States): boolean {
  return object?.apiVersion !== oldObject?.apiVersion || !sameJson(object?.spec, oldObject?.spec);
}

export class Objects {
  /** Those that the change leaves alone have the same object on both sides. */
  readonly all: readonly States[];
  private readonly byKey: ReadonlyMap<string, States>;

  constructor({ transitions, fleet }: Transitions) {
    const all = [...transitions, ...fleet.map((object) => ({ object, oldObject: object }))].flatMap(
      ({ object, oldObject }) => {
        const subject = object ?? oldObject;
        if (!subject || !isRelevant(subject) || (oldObject && isBeingDeleted(oldObject))) return [];
        const remaining = object && !isBeingDeleted(object) ? object : undefined;
        return (remaining ?? oldObject) ? { subject, object: remaining, oldObject } : [];
      },
    );
    this.all = all;
    this.byKey = new Map(all.map((each) => [keyOf(referenceOf(each.subject), namespaceOf(each.subject)), each]));
  }

  ofKind(resource: Resource): States[] {
    return this.all.filter(({ subject }) => isOfResource(subject, resource));
  }

  find(reference: Reference | undefined, namespace: string): States | undefined {
    return reference && this.byKey.get(keyOf(reference, namespace));
  }

  /** A Cluster's control plane or infrastructure. */
  referredBy(cluster: KubeObject, field: "controlPlaneRef" | "infrastructureRef"): States | undefined {
    return this.find(readReference(childOf(cluster.spec, field)), namespaceOf(cluster));
  }

  named({ group, kind }: Resource, name: string | undefined, namespace: string): States | undefined {
    return name === undefined ? undefined : this.find({ group, kind, name }, namespace);
  }
}
