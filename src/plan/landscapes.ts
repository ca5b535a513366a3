// Each landscape is planned alone, with the objects that it borrows. This joins the plans, so that each object counts once.
import type { Change } from "../change/change.js";
import { canonicalJson } from "../engine/json.js";
import type { ObjectReference } from "../engine/kube-object.js";
import { repeatDetector } from "../engine/lists.js";
import type { Plan, PlannedObject } from "./outcome.js";

function ownIdentitiesOf({ given, gone, identities }: Change): Set<string | undefined> {
  return new Set([...given.map(({ object }) => object), ...gone].map((object) => identities.of(object)));
}

export function joinPlans(landscapes: readonly Change[], planOf: (change: Change) => Plan): Plan {
  const plans = landscapes.map((change) => ({ change, own: ownIdentitiesOf(change), plan: planOf(change) }));
  if (plans.length === 1 && plans[0]) return plans[0].plan;
  const inSources = new Set(plans.flatMap(({ own }) => [...own]));
  const isRepeat = repeatDetector();

  const parts = plans.map(({ change: { identities, sourceByIdentity }, own, plan }) => {
    const identityOf = ({ apiVersion, kind, ...metadata }: ObjectReference): string | undefined =>
      identities.of({ apiVersion, kind, metadata });
    const named = (object: ObjectReference): PlannedObject => ({
      ...object,
      source: sourceByIdentity.get(identityOf(object)),
    });
    // Every landscape plans the objects of `--data` and of a cluster.
    const kept = <T extends { object: ObjectReference }>(items: readonly T[]): T[] =>
      items.flatMap((item) => {
        const identity = identityOf(item.object);
        const isKept = own.has(identity) || (!inSources.has(identity) && !isRepeat(canonicalJson(item)));
        return isKept ? { ...item, object: named(item.object) } : [];
      });
    const notices = plan.notices.flatMap((notice) => {
      const { object } = notice;
      const affected = notice.affected?.map((each) => ({ ...each, object: named(each.object) }));
      const isForeign = object && !own.has(identityOf(object)) && inSources.has(identityOf(object));
      const shown = { ...notice, object: object && named(object), affected };
      return (isForeign && !affected?.length) || isRepeat(canonicalJson(shown)) ? [] : shown;
    });
    const { changes, unplanned, deletedClusters, expiring } = plan;
    return {
      changes: kept(changes),
      unplanned: kept(unplanned),
      deletedClusters: kept(deletedClusters),
      notices,
      expiring,
      versions: kept(expiring?.versions ?? []),
    };
  });

  const expiring = parts[0]?.expiring;
  return {
    changes: parts.flatMap(({ changes }) => changes),
    unplanned: parts.flatMap(({ unplanned }) => unplanned),
    deletedClusters: parts.flatMap(({ deletedClusters }) => deletedClusters),
    notices: parts.flatMap(({ notices }) => notices),
    expiring: expiring && {
      until: expiring.until,
      versions: parts.flatMap(({ versions }) => versions).sort((a, b) => a.expires.getTime() - b.expires.getTime()),
      unchecked: parts.reduce((sum, part) => sum + (part.expiring?.unchecked ?? 0), 0),
    },
  };
}
