// What a seed supplies to its Shoots. Gardener fills it in again at every apply that removes it.
import type { Edit } from "../../../engine/edit.js";
import { cachedPerRevision, type Index } from "../../../engine/inventory.js";
import { stringAt, valueAt } from "../../../engine/json.js";
import { nameOf, type KubeObject } from "../../../engine/kube-object.js";
import { isKnown } from "../../../engine/written.js";
import { earlierOverlaps, parseCidr } from "../../formats/cidr.js";
import { networkingPath, specPath } from "../paths.js";
import { seeds } from "../resources.js";
import type { WholeShootView } from "./kind.js";
import { projectOf } from "./project.js";

type SeedValues = Readonly<Record<"name" | "pods" | "services" | "domain", string | undefined>>;

const seedNamePath = specPath.child("seedName");
const allSeeds: Index = { resource: seeds, keysOf: () => [""] };

/** The values that all these Seeds agree on. */
function valuesOf(candidates: readonly KubeObject[]): SeedValues {
  const agreed = (...path: (string | number)[]): string | undefined => {
    const values = new Set(candidates.map((seed) => stringAt(seed, path)));
    return values.size === 1 ? [...values][0] : undefined;
  };
  return {
    name: agreed("metadata", "name"),
    pods: agreed("spec", "networks", "shootDefaults", "pods"),
    services: agreed("spec", "networks", "shootDefaults", "services"),
    domain: agreed("spec", "dns", "defaults", 0, "domain"),
  };
}

const valuesOfAnySeed = cachedPerRevision((inventory) => valuesOf(inventory.find(allSeeds, "")));

function* editsFrom(seed: SeedValues, shoot: WholeShootView): Generator<Edit> {
  const { networking, dns } = shoot.spec;
  if (seed.name) yield { path: seedNamePath, value: seed.name };
  for (const field of shoot.hasPools ? (["pods", "services"] as const) : (["services"] as const)) {
    const value = seed[field];
    const fits = value && networking?.ipFamilies?.some((family) => family === parseCidr(value)?.family);
    if (fits && networking?.[field] === undefined) yield { path: networkingPath.child(field), value };
  }
  const project = seed.domain && projectOf(shoot);
  const primary = dns?.providers?.find((provider) => provider.primary) ?? dns?.providers?.[0];
  if (!project || dns?.domain !== undefined || primary?.type === "unmanaged") return;
  yield { path: specPath.child("dns", "domain"), value: `${nameOf(shoot.object)}.${project.name}.${seed.domain}` };
}

/** The scheduler passes over a seed whose default ranges would overlap the Shoot's own. */
function canHost({ pods, services }: SeedValues, { spec: { networking } }: WholeShootView): boolean {
  const ranges = [networking?.nodes, networking?.pods ?? pods, networking?.services ?? services];
  return earlierOverlaps(ranges.map(parseCidr)).size === 0;
}

/** A stored Shoot is taken to have a seed, unless a dump shows that it has none. */
export function isScheduled({ spec }: WholeShootView, old: WholeShootView | undefined): boolean {
  return spec.seedName !== undefined || (old !== undefined && !isKnown(old, seedNamePath));
}

/** A file does not show the seed that the scheduler chose. It is taken to be one of those at hand. */
export function seedEdits(shoot: WholeShootView, old: WholeShootView | undefined): Edit[] {
  const { inventory, isUpdate } = shoot.circumstances;
  const { seedName } = shoot.spec;
  if (seedName !== undefined) {
    const seed = inventory.get(seeds, "", seedName);
    return seed ? [...editsFrom(valuesOf([seed]), shoot)] : [];
  }
  if (!isUpdate || isKnown(old ?? shoot, seedNamePath)) return [];
  const seed = valuesOfAnySeed(inventory, "");
  const edits = [...editsFrom(seed, shoot)];
  if (old) return edits.filter(({ path, value }) => value === valueAt(old.object, path.segments));
  return edits.length > 0 && canHost(seed, shoot) ? edits : [];
}
