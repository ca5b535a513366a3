// The manual's example of a Gardener provider. `npm run typecheck` covers it, so it has types as the source does.
import type { ConfigChecks } from "../../src/providers/gardener/configs.js";
import { inPools } from "../../src/providers/gardener/fields.js";
import { frozenInfrastructure } from "../../src/providers/gardener/frozen.js";
import { settingInput, type HashInput, type PoolSource } from "../../src/providers/gardener/hash/input.js";
import { gardenerKinds, type GardenerKinds } from "../../src/providers/gardener/kinds.js";
import { infrastructurePath } from "../../src/providers/gardener/paths.js";
import { gardenerProvider } from "../../src/providers/gardener/provider.js";
import { clusterRanges, type Range } from "../../src/providers/gardener/ranges.js";
import { rangeRules } from "../../src/providers/gardener/rules/ranges.js";
import { zonesRequired } from "../../src/providers/gardener/rules/zones.js";
import type { ShootView } from "../../src/providers/gardener/shoot-view.js";
import { between, choice, required } from "../../src/providers/gardener/text-format.js";
import type { Provider } from "../../src/providers/provider.js";

// A real provider gets these types from `npm run generate`, and the checks from `configChecks("toy")`.
interface ToyConfigs {
  infrastructure: { networks?: { id?: string; workers?: string } };
  controlPlane: object;
  worker: { colour?: string; weight?: number };
  profile: object;
}
const checks: ConfigChecks = { infrastructure: () => [], controlPlane: () => [], worker: () => [], profile: () => [] };

const toy: GardenerKinds<ToyConfigs> = gardenerKinds("toy", checks);

const NETWORKS = "/spec/provider/infrastructureConfig/networks";

function rangesOf({ infrastructure, spec }: ShootView<ToyConfigs>): Range[] {
  const { nodes, pods, services } = clusterRanges(spec);
  const [text, path] = [infrastructure?.networks?.workers, infrastructurePath.child("networks", "workers")];
  return [{ name: "the worker range", text, path, format: "any", inside: [nodes], apartFrom: [pods, services] }];
}

const rules = [
  toy.shootRule({
    id: "toy/paint",
    summary: "A pool has a colour that the cloud offers, and a weight of 1 to 9.",
    why: "The cloud creates no other machine.",
    fix: "Use one of the values that the message lists.",
    example: { change: { "/spec/provider/workers/0/providerConfig/colour": "grey" } },
    check: inPools({ colour: required(choice(["red", "blue"])), weight: between(1, 9) }),
  }),
  toy.shootRule({
    id: "toy/network-immutable",
    summary: "The network cannot change.",
    why: "Machines cannot move to another network.",
    fix: "Restore it, or create a new Shoot.",
    example: { before: {}, change: { [`${NETWORKS}/id`]: "other" } },
    checkUpdate: frozenInfrastructure(["networks.id"]),
  }),
  ...rangeRules(toy, rangesOf, {
    format: { change: { [`${NETWORKS}/workers`]: "10.250.0.1/19" } },
    containment: {
      summary: "The worker range is inside the nodes range.",
      fix: "Choose a part of the nodes range.",
      change: { [`${NETWORKS}/workers`]: "10.0.0.0/19" },
    },
    overlap: {
      summary: "The worker range is apart from the pods and services.",
      change: { "/spec/networking/pods": "10.250.0.0/16" },
    },
  }),
  zonesRequired(toy, "zones-required"),
];

function colourOf({ worker }: PoolSource): string | undefined {
  return (worker.providerConfig as ToyConfigs["worker"] | undefined)?.colour;
}

/** A new colour replaces the pool's machines, and a new weight does not. */
const colour: HashInput = settingInput({
  read: colourOf,
  items: (value) => [value],
  causes: (before, after) => [
    { path: after.path.child("providerConfig", "colour"), from: colourOf(before), to: colourOf(after) },
  ],
});

export const toyProvider: Provider = gardenerProvider({ kinds: toy, hashInputs: [colour] }, { rules });
