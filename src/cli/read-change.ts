import type { Engine } from "../engine/engine.js";
import type { KubeObject } from "../engine/kube-object.js";
import { Identities } from "../input/identity.js";
import { readManifests, refuseProblems } from "../input/read-objects.js";
import { ObjectStore } from "../inventory/object-store.js";
import type { Change, ChangeOptions, Loading } from "./change.js";

export async function readChange(
  paths: readonly string[],
  options: ChangeOptions,
  engine: Engine,
  { keepGoing = false, held = [] }: Loading,
): Promise<Change> {
  const identities = new Identities(engine.catalogue, options.namespace);
  const now = await readManifests(paths);
  const before = await readManifests(options.old ?? []);
  const related = await readManifests(options.data ?? []);
  const problems = [now, before, related].flatMap((reading) => reading.problems);
  if (!keepGoing) refuseProblems(problems);

  const byIdentity = (objects: KubeObject[]): Map<string | undefined, KubeObject> => {
    const known = new Map(objects.map((object) => [identities.of(object), identities.withNamespace(object)]));
    known.delete(undefined);
    return known;
  };
  const old = byIdentity(before.manifests.map(({ object }) => object));
  const data = byIdentity([...held, ...related.manifests.map(({ object }) => object)]);
  const given = now.manifests.map((manifest) => {
    const object = identities.withNamespace(manifest.object);
    return { object, oldObject: old.get(identities.of(object)), manifest };
  });
  const objects = given.map(({ object }) => object);
  const present = new Set(objects.map((object) => identities.of(object)));
  const isLeft = (object: KubeObject): boolean => !present.has(identities.of(object));
  return {
    given,
    gone: [...old.values()].filter(isLeft),
    data: [...data.values()].filter(isLeft),
    inventory: new ObjectStore(engine.catalogue.related, [...data.values(), ...objects]),
    oldInventory: new ObjectStore(engine.catalogue.related, [...objects, ...data.values(), ...old.values()]),
    others: now.others,
    problems,
  };
}
