import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { ipFamiliesPath } from "../../gardener/paths.js";
import { hasIpv6 } from "../../gardener/rules/ip-families.js";
import { checkRequired } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { Networks } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { NETWORKS, networksPath, vpcPath } from "../networks.js";
import { resourceName } from "../text-formats.js";

const MANAGED_SETTINGS = ["worker", "workers", "internal", "cloudNAT", "flowLogs", "mtu"] as const;
const workersSubnetPath = networksPath.child("subnetWorkers");
const servicesPath = networksPath.child("subnetServices");

function* checkDualStack({ subnetWorkers = {}, subnetServices }: Networks): Iterable<Violation> {
  yield* checkRequired(resourceName, subnetWorkers, "podSecondaryRangeName", workersSubnetPath);
  if (!subnetServices) {
    yield { path: servicesPath, message: "subnetServices is required with IPv6; name a second subnet of the VPC" };
    return;
  }
  yield* checkRequired(resourceName, subnetServices, "name", servicesPath);
  yield* checkUnset(subnetServices, ["podSecondaryRangeName"], servicesPath, "in subnetServices");
  if (subnetServices.name && subnetServices.name === subnetWorkers.name) {
    const message = `subnet ${show(subnetServices.name)} is also subnetWorkers; use a second subnet`;
    yield { path: servicesPath.child("name"), message };
  }
}

export const existingSubnets: Rule = gcp.shootRule({
  id: "gcp/existing-subnets",
  summary:
    "An existing subnet needs the name of its VPC, and excludes ranges, a router, NAT, flow logs and an MTU. Exactly with IPv6, it needs a range for pods and a second subnet for Services.",
  why: "With existing subnets, Gardener creates and changes no part of the network.",
  fix: "Name the VPC and the subnets, and remove the settings of a network that Gardener creates.",
  example: { change: { [`${NETWORKS}/subnetWorkers`]: { name: "team-nodes" } } },
  *check({ infrastructure, spec }) {
    const networks = infrastructure?.networks;
    if (!networks?.subnetWorkers) return;
    const { vpc = {}, subnetWorkers, worker, workers } = networks;
    yield* checkRequired(resourceName, vpc, "name", vpcPath);
    yield* checkRequired(resourceName, subnetWorkers, "name", workersSubnetPath);
    yield* checkUnset(vpc, ["cloudRouter"], vpcPath, "with subnetWorkers");
    const settings = { ...networks, worker: worker || undefined, workers: workers || undefined };
    yield* checkUnset(settings, MANAGED_SETTINGS, networksPath, "with subnetWorkers");
    if (hasIpv6(spec)) {
      yield* checkDualStack(networks);
      return;
    }
    yield* checkUnset(networks, ["subnetServices"], networksPath, "without IPv6", [ipFamiliesPath]);
    yield* checkUnset(subnetWorkers, ["podSecondaryRangeName"], workersSubnetPath, "without IPv6", [ipFamiliesPath]);
  },
});
