// Joins the objects of one landscape with `--old`, `--data` and a cluster.
import type { Engine } from "../engine/engine.js";
import { sameJson } from "../engine/json.js";
import { isOfResource, resourceVersionOf, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { lazy } from "../engine/memoize.js";
import { ObjectStore } from "../inventory/object-store.js";
import { withPathsOf } from "./apply/positions.js";
import { predictApply, withServerFilled, type Apply, type Prediction } from "./apply/predict.js";
import type { Change, ChangeSetting, GivenObject, Transition } from "./change.js";
import type { Identities } from "./identity.js";
import type { Landscape } from "./landscapes.js";
import { originOf } from "./origin.js";

/** What all landscapes share. */
export interface SharedInputs extends Pick<ChangeSetting, "engine" | "serverFilled" | "skipsMerge"> {
  readonly identities: Identities;
  /** The objects of `--old`, and those of the cluster, by identity. */
  readonly old: ReadonlyMap<string | undefined, KubeObject>;
  readonly stored: ReadonlyMap<string | undefined, KubeObject>;
  readonly data: readonly KubeObject[];
  readonly changedData: readonly Transition[];
}

/** A cluster holds related objects with their defaults, so rules must see the given ones that way too. */
function inventoryOf(data: Iterable<KubeObject>, given: readonly Transition[], engine: Engine): ObjectStore {
  const { related } = engine.catalogue;
  const lookedUp = given.flatMap(({ object, oldObject }) =>
    object && related.some((resource) => isOfResource(object, resource)) ? { object, oldObject } : [],
  );
  const inventory = new ObjectStore(related, [...data, ...lookedUp.map(({ object }) => object)]);
  const referrers = related.filter(({ isReferrer }) => isReferrer);
  for (const { object, oldObject } of lookedUp) {
    if (referrers.some((resource) => isOfResource(object, resource))) continue;
    inventory.put(engine.withDefaults({ object, oldObject, inventory }));
  }
  return inventory;
}

function sidesOf(transitions: readonly Transition[], side: "object" | "oldObject"): KubeObject[] {
  return transitions.flatMap((transition) => transition[side] ?? []);
}

/** Splits the objects that only the earlier state has. A dump holds the whole cluster, and not only these paths. */
function withoutManifest(
  { pairs }: Landscape,
  { identities, old }: SharedInputs,
  data: ReadonlyMap<string | undefined, KubeObject>,
): Pick<Change, "gone" | "untouched"> {
  const [gone, untouched]: [KubeObject[], KubeObject[]] = [[], []];
  for (const { manifest, oldObject } of pairs) {
    if (manifest || !oldObject) continue;
    const identity = identities.of(oldObject);
    const stays = old.has(identity) && (resourceVersionOf(oldObject) !== "" || sameJson(oldObject, data.get(identity)));
    (stays ? untouched : gone).push(old.get(identity) ?? oldObject);
  }
  return { gone, untouched };
}

function originsIn({ pairs }: Landscape, identities: Identities): Change["originOf"] {
  const byIdentity = lazy(() =>
    groupBy(pairs, ({ manifest, oldObject }) => {
      const subject = manifest?.object ?? oldObject;
      return subject && identities.of(subject);
    }),
  );
  return (identity) => {
    const pair = identity === undefined ? undefined : byIdentity().get(identity)?.at(-1);
    return pair && originOf(pair);
  };
}

export function changeIn(landscape: Landscape, shared: SharedInputs): Change {
  const { engine, serverFilled, identities, old, stored } = shared;
  const applyOf = (manifest: KubeObject, atBase: KubeObject | undefined): Apply => {
    const object = identities.withNamespace(manifest);
    const identity = identities.of(object);
    return { object, oldObject: old.get(identity) ?? atBase ?? stored.get(identity) };
  };
  const applies = landscape.pairs.flatMap(({ manifest, oldObject, source }) =>
    manifest ? { appliedBy: manifest.appliedBy, manifest, source, ...applyOf(manifest.object, oldObject) } : [],
  );
  const borrowedApplies = landscape.borrowed.map((each): Transition =>
    each.object ? applyOf(each.object, each.oldObject) : each,
  );
  const data = identities.index([...stored.values(), ...shared.data]);
  const { gone, untouched } = withoutManifest(landscape, shared, data);
  const inSources = [...borrowedApplies, ...applies];
  const present = identities.index(sidesOf(inSources, "object"));
  const earlier = [...sidesOf([...shared.changedData, ...inSources], "oldObject"), ...gone, ...untouched];
  const oldInventory = new ObjectStore(engine.catalogue.related, [...present.values(), ...data.values(), ...earlier]);

  const predict = ({ object, oldObject, appliedBy }: Apply): Prediction =>
    shared.skipsMerge
      ? { object: oldObject ? withServerFilled(object, oldObject, serverFilled) : object, oldObject }
      : predictApply({ object, oldObject, appliedBy }, { engine, serverFilled, oldInventory });
  const predictIfPresent = ({ object, oldObject }: Transition): Transition =>
    object ? predict({ object, oldObject }) : { oldObject };
  const given = applies.map((apply): GivenObject => {
    const prediction = predict(apply);
    return { manifest: withPathsOf(prediction.object, apply.manifest), source: apply.source, ...prediction };
  });
  const borrowed = borrowedApplies.map(predictIfPresent);
  return {
    identities,
    sourceByIdentity: landscape.sourceByIdentity,
    originOf: originsIn(landscape, identities),
    given,
    gone,
    untouched,
    borrowed,
    data: [...data.values()].filter((object) => !present.has(identities.of(object))),
    changedData: shared.changedData.map(predictIfPresent),
    inventory: inventoryOf([...untouched, ...data.values()], [...borrowed, ...given], engine),
    oldInventory,
  };
}
