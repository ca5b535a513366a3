// A misfit between a Cluster and its class is reported on whichever of the two a change writes.
import type { Inventory } from "../../../engine/inventory.js";
import { sameJson } from "../../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { groupBy } from "../../../engine/lists.js";
import { lazy } from "../../../engine/memoize.js";
import type { Violation } from "../../../engine/rule.js";
import { showAll } from "../../../engine/wording.js";
import type * as Api from "../generated/types.js";
import type { AnyView } from "../groups.js";
import { specOf } from "../place.js";
import { kubeadmConfigTemplates } from "../resources.js";
import { classSpecOf, templatesOfPart } from "../topology/cluster-class.js";
import { classesIn, classOf, usersOf, type Checked } from "./classes.js";
import type { Misfit } from "./misfits.js";

export type MisfitFinder = (
  cluster: Checked<Api.Cluster>,
  clusterClass: Checked<Api.ClusterClass>,
  inventory: Inventory,
) => Iterable<Misfit>;

/** A class, and where its templates are. */
interface ClassState {
  readonly clusterClass: Checked<Api.ClusterClass>;
  readonly inventory: Inventory;
}

type Conflict = Misfit["inClass"] & { readonly user: string };

function keyOf({ path, problem }: Misfit["inClass"]): string {
  return `${path.toString()} ${problem}`;
}

export function labelOfUser({ object }: Checked<Api.Cluster>): string {
  return `${namespaceOf(object)}/${nameOf(object)}`;
}

/** What an edit takes away from these Clusters. One that did not fit before gets its own finding. */
function conflictsOf(
  users: readonly Checked<Api.Cluster>[],
  now: ClassState,
  old: ClassState,
  find: MisfitFinder,
): Conflict[] {
  const idOf = ({ inCluster, inClass }: Misfit): string => `${inCluster.path.toString()} ${inClass.problem}`;
  return users.flatMap((cluster) => {
    const known = lazy(() => new Set(Array.from(find(cluster, old.clusterClass, old.inventory), idOf)));
    const user = labelOfUser(cluster);
    return [...find(cluster, now.clusterClass, now.inventory)].flatMap((misfit) =>
      known().has(idOf(misfit)) ? [] : { ...misfit.inClass, user },
    );
  });
}

export function* violationsOf(conflicts: readonly Conflict[], warnOnly = false): Generator<Violation> {
  for (const group of groupBy(conflicts, keyOf).values()) {
    const [users, [first]] = [[...new Set(group.map(({ user }) => user))], group];
    if (!first) continue;
    const advice = warnOnly ? "that ends with this change, so apply the class last" : first.advice;
    const message = `${first.problem} Cluster${users.length > 1 ? "s" : ""} ${showAll(users)}; ${advice}`;
    // It quotes only names, and no value of a variable or a patch.
    yield { path: first.path, message, describe: () => message, warnOnly };
  }
}

/** For an update of a ClusterClass. With `isOrdered`, the webhook refuses the class until its Clusters have changed. */
export function* checkAgainstUsers(
  view: AnyView,
  { object: old }: AnyView,
  find: MisfitFinder,
  isOrdered = false,
): Generator<Violation> {
  const { object, faults, circumstances } = view;
  if (object.kind !== "ClusterClass" || old.kind !== object.kind) return;
  const { inventory, oldInventory } = circumstances;
  // They are looked up in any case, since that is what makes `lint` find them in the repository.
  const users = usersOf({ object }, inventory);
  if (sameJson(object.spec, old.spec)) return;
  const now = { clusterClass: { object }, inventory };
  const before = { clusterClass: { object: old }, inventory: oldInventory ?? inventory };
  const conflictsIn = (clusters: readonly Checked<Api.Cluster>[]): Conflict[] =>
    conflictsOf(clusters, now, before, find).filter(({ path }) => !faults.touch(path));
  const lasting = conflictsIn(users);
  yield* violationsOf(lasting);
  // The class meets the Clusters as they are stored. One that the same change mends only has to be applied first.
  const reported = new Set(lasting.map(keyOf));
  const stored = isOrdered && oldInventory ? conflictsIn(usersOf({ object }, oldInventory)) : [];
  yield* violationsOf(
    stored.filter((conflict) => !reported.has(keyOf(conflict))),
    true,
  );
}

/** Of the templates that patches need, a KubeadmConfigTemplate is the one kind that may be edited under its own name. */
export function* checkTemplateEdit(
  { object, circumstances: { inventory } }: AnyView,
  { object: old }: AnyView,
  find: MisfitFinder,
): Generator<Violation> {
  if (object.kind !== "KubeadmConfigTemplate" || old.kind !== object.kind) return;
  const earlier: Inventory = {
    find: (index, key) => inventory.find(index, key),
    get: (resource, namespace, name) =>
      resource === kubeadmConfigTemplates && name === nameOf(old)
        ? (old as KubeObject)
        : inventory.get(resource, namespace, name),
  };
  const { path } = specOf({ object }).at("template").at("spec");
  for (const clusterClass of classesIn(inventory, namespaceOf(object))) {
    const references = classSpecOf(clusterClass.object).parts.flatMap(templatesOfPart);
    if (!references.some(({ kind, name }) => kind === object.kind && name === nameOf(object))) continue;
    const users = usersOf(clusterClass, inventory);
    if (sameJson(object.spec, old.spec)) continue;
    const conflicts = conflictsOf(users, { clusterClass, inventory }, { clusterClass, inventory: earlier }, find);
    yield* violationsOf(conflicts.map((conflict) => ({ ...conflict, path })));
  }
}

/** For a Cluster. */
export function* checkAgainstClass(
  { object, circumstances: { inventory } }: AnyView,
  find: MisfitFinder,
): Generator<Violation> {
  const clusterClass = object.kind === "Cluster" && classOf({ object }, inventory);
  if (clusterClass) for (const { inCluster } of find({ object }, clusterClass, inventory)) yield inCluster;
}
