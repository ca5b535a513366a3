import { childOf, listAt, sameJson, stringAt } from "../../../../engine/json.js";
import { labelOf, nameOf, namespaceOf, type KubeObject } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type { ShootSpec } from "../../generated/types.js";
import { specPath, tolerationsPath } from "../../paths.js";
import { seeds } from "../../resources.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { projectAtHand } from "../project.js";
import { isScheduled } from "../seed-defaults.js";

const selectorPath = specPath.child("seedSelector");

/** Gardener adds this toleration in the namespace `garden`. */
const PROTECTED = "seed.gardener.cloud/protected";

/** Taints and tolerations as `key` or `key=value`. */
export function textOf(entry: unknown): string {
  return [stringAt(entry, ["key"]), stringAt(entry, ["value"])].filter((part) => part !== undefined).join("=");
}

function selects(
  { matchLabels = {}, matchExpressions = [] }: NonNullable<ShootSpec["seedSelector"]>,
  seed: KubeObject,
): boolean {
  const holds = ({ key = "", operator, values }: (typeof matchExpressions)[number]): boolean => {
    const value = labelOf(seed, key);
    const isFound = value !== undefined && (values?.length ? values.includes(value) : true);
    return isFound === (operator === "In" || operator === "Exists");
  };
  return (
    Object.entries(matchLabels).every(([key, value]) => labelOf(seed, key) === value) && matchExpressions.every(holds)
  );
}

function* checkSelector({ spec: { seedSelector } }: WholeShootView, seed: KubeObject): Generator<Violation> {
  if (!seedSelector) return;
  const problem = `does not fit the Shoot's seed ${show(nameOf(seed))}; widen it`;
  if (!selects(seedSelector, seed))
    yield { path: selectorPath, message: `the selector ${problem}`, needs: [selectorPath] };
  const { providerTypes: types = [] } = seedSelector;
  const type = stringAt(seed, ["spec", "provider", "type"]);
  if (type && types.length > 0 && !types.includes(type))
    yield { path: selectorPath.child("providerTypes"), message: `the list lacks ${show(type)}, so it ${problem}` };
}

function* checkNewOnSeed({ object, spec }: WholeShootView, seed: KubeObject): Generator<Violation> {
  const path = specPath.child("seedName");
  const tolerated = new Set(spec.tolerations?.map(textOf));
  // The Project's defaults and an exposure class can add tolerations too, so this only warns.
  for (const taint of listAt(seed, ["spec", "taints"]).map(textOf)) {
    if (tolerated.has(taint) || (taint === PROTECTED && namespaceOf(object) === "garden")) continue;
    yield {
      path,
      message: `seed ${show(nameOf(seed))} has the taint ${show(taint)}; add a toleration`,
      warnOnly: true,
    };
  }
  const hasFewZones =
    childOf(seed.spec, "provider") !== undefined && listAt(seed, ["spec", "provider", "zones"]).length < 3;
  if (hasFewZones && spec.controlPlane?.highAvailability?.failureTolerance?.type === "zone")
    yield {
      path,
      message: `the failure tolerance "zone" needs three zones, and seed ${show(nameOf(seed))} has fewer; use another seed`,
    };
}

function* checkAllowed(shoot: WholeShootView, old: WholeShootView | undefined): Generator<Violation> {
  const project = projectAtHand(shoot);
  if (!project) return;
  const allowed = new Set(listAt(project, ["spec", "tolerations", "whitelist"]).map(textOf));
  const before = new Set(old?.spec.tolerations?.map(textOf));
  for (const [toleration, path] of itemsOf(shoot.spec.tolerations, tolerationsPath)) {
    const { key = "" } = toleration;
    if (allowed.has(key) || allowed.has(textOf(toleration)) || before.has(textOf(toleration))) continue;
    const message = `project ${show(nameOf(project))} does not allow this toleration of ${show(key)}; add it to the Project's spec.tolerations.whitelist, unless the operator allows it everywhere`;
    yield { path, message, warnOnly: true };
  }
}

export const scheduling: ServerRule = defineServerRule({
  id: "gardener/scheduling",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "A Shoot keeps its seedSelector once it has a seed. If the Seed and the Project are at hand, they fit its selector, tolerations and failure tolerance.",
  why: "Gardener does not move a control plane by itself, and a project may use only the seeds that it is allowed.",
  fix: "Restore or widen the selector, or use another seed.",
  example: {
    base: "valid/openstack-shoot",
    before: { "/spec/seedSelector": { matchLabels: { tier: "gold" } } },
    change: { "/spec/seedSelector": null },
  },
  *check(shoot, old) {
    const { seedName, seedSelector, tolerations, exposureClassName } = shoot.spec;
    if (tolerations) yield* checkAllowed(shoot, old);
    // An exposure class adds a selector of its own.
    if (old?.spec.seedSelector && !seedSelector && !exposureClassName && isScheduled(shoot, old))
      yield { path: selectorPath, message: "seedSelector cannot be removed once the Shoot has a seed; restore it" };
    const seed = seedName && (!old || seedSelector) && shoot.circumstances.inventory.get(seeds, "", seedName);
    if (!seed) return;
    if (!sameJson(seedSelector, old?.spec.seedSelector)) yield* checkSelector(shoot, seed);
    if (!old) yield* checkNewOnSeed(shoot, seed);
  },
});
