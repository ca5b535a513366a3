import { itemsOf } from "../../../engine/lists.js";
import { memoize } from "../../../engine/memoize.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { regionPath } from "../../gardener/paths.js";
import { floatingPoolOfferFor } from "../floating-pools.js";
import type { FloatingPool, LoadBalancerClass } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { classesPath } from "../paths.js";

const SETTINGS = [
  "floatingNetworkID",
  "floatingSubnetID",
  "floatingSubnetName",
  "floatingSubnetTags",
  "subnetID",
] as const;

const settingsOf = memoize((entry: LoadBalancerClass) => JSON.stringify(SETTINGS.map((key) => entry[key])));

const offeredBy = memoize(({ loadBalancerClasses = [] }: FloatingPool) => ({
  settings: new Set(loadBalancerClasses.map(settingsOf)),
  names: loadBalancerClasses.map(({ name = "" }) => name),
}));

/** A floating pool that lists no classes allows every class. */
function allowsAll(pool: FloatingPool, wanted: readonly string[]): boolean {
  const { settings } = offeredBy(pool);
  return settings.size === 0 || wanted.every((each) => settings.has(each));
}

function* checkAgainst(pool: FloatingPool, name: string, classes: LoadBalancerClass[]): Iterable<Violation> {
  const { settings, names } = offeredBy(pool);
  for (const [entry, path] of itemsOf(classes, classesPath)) {
    if (settings.has(settingsOf(entry))) continue;
    yield {
      path,
      message:
        `class ${show(entry.name)} is not offered for floating pool ${show(name)}; ` +
        `copy the network and subnet settings of ${oneOf(names, entry.name)} from the profile, or remove it`,
      restsOn: [name, settingsOf(entry)],
      needs: [regionPath, ...SETTINGS.map((key) => path.child(key))],
    };
  }
}

export const loadBalancerClassesOffered: Rule = openstack.shootRule({
  id: "openstack/load-balancer-classes-offered",
  summary:
    "If the profile lists load balancer classes for the floating pool, each class of the Shoot must have the network settings of one of them.",
  why: "Operators list the networks and subnets that load balancers may use.",
  fix: "Copy a class from the floating pool's entry in the profile. You can choose its name and purpose.",
  example: {
    change: {
      "/spec/provider/controlPlaneConfig/loadBalancerClasses": [{ name: "edge", floatingSubnetName: "edge-*" }],
    },
  },
  *check(shoot) {
    const classes = shoot.controlPlane?.loadBalancerClasses;
    const name = shoot.infrastructure?.floatingPoolName;
    if (!classes?.length || !name) return;
    const pools = floatingPoolOfferFor(shoot)?.entriesFor(name);
    const wanted = [...new Set(classes.map(settingsOf))];
    if (!pools || pools.some((pool) => allowsAll(pool, wanted))) return;
    if (pools[0]) {
      yield* checkAgainst(pools[0], name, classes);
      return;
    }
    yield {
      path: classesPath,
      message: `floating pool ${show(name)} is not offered, so it has no load balancer classes; use another floating pool, or remove the classes`,
      restsOn: [name, wanted.sort()],
      needs: [regionPath],
    };
  },
});
