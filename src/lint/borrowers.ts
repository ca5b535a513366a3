// An object is judged in its own landscape, but those that refer to it may be in others: a profile's Shoots, for one.
import type { Change, GivenObject } from "../change/change.js";
import type { Engine } from "../engine/engine.js";
import type { Finding } from "../engine/finding.js";
import { sameJson } from "../engine/json.js";
import { isOfResource, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { observed } from "./blame.js";

/** Thousands of landscapes may share a profile. */
const MOST_PER_FIELD = 10;

export type WithBorrowers = (given: GivenObject, findings: Finding[]) => Finding[];

/** Adds the findings that a changed object gets where other landscapes' objects refer to it. */
export function withBorrowers(landscapes: readonly Change[], engine: Engine): WithBorrowers {
  const referrers = engine.catalogue.related.filter(({ isReferrer }) => isReferrer);
  const isReferrer = (object: KubeObject): boolean => referrers.some((resource) => isOfResource(object, resource));
  const identities = landscapes[0]?.identities;
  const loans = groupBy(
    landscapes.flatMap((change) =>
      change.borrowed.flatMap(({ object, oldObject }) => (object && oldObject ? { object, oldObject, change } : [])),
    ),
    ({ object }) => identities?.of(object),
  );
  return (given, findings) => {
    const sharing = loans.get(identities?.of(given.object));
    if (!sharing || sameJson(given.object, given.oldObject)) return findings;
    const added = sharing.flatMap(({ object, oldObject, change }) => {
      if (!sameJson(object, given.object)) return [];
      const read: KubeObject[] = [];
      const inventory = observed(change.inventory, (each) => read.push(each));
      const there = engine.validate({ object, oldObject, inventory, oldInventory: change.oldInventory });
      return read.some(isReferrer) ? there : [];
    });
    const keyOf = ({ rule, field, message }: Finding): string => `${rule} ${field} ${message}`;
    const known = new Set(findings.map(keyOf));
    const fresh = added.filter((finding) => known.size < known.add(keyOf(finding)).size);
    const byField = groupBy(fresh, ({ rule, field, level }) => `${rule} ${field} ${level}`);
    return [...findings, ...[...byField.values()].flatMap((each) => each.slice(0, MOST_PER_FIELD))];
  };
}
