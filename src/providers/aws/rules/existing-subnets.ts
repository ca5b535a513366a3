import type { FieldPath } from "../../../engine/field-path.js";
import { repeatDetector } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { infrastructurePath } from "../../gardener/paths.js";
import { checkOptional } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { Vpc, Zone } from "../generated/types.js";
import { aws } from "../kinds.js";
import { hasExistingSubnets, NETWORKS, vpcPath, zonesOf } from "../networks.js";
import { idFormat } from "../text-formats.js";

const subnetId = idFormat("subnet");

function* checkIds(zones: readonly [Zone, FieldPath][], vpc: Vpc): Iterable<Violation> {
  // The nodes' subnet may serve load balancers too.
  const [repeatsForNodes, repeatsForLoadBalancers] = [repeatDetector(), repeatDetector()];
  for (const [zone, zonePath] of zones) {
    for (const key of ["workersSubnetID", "publicSubnetID", "internalSubnetID"] as const) {
      const [id, path] = [zone[key], zonePath.child(key)];
      if (id === undefined) continue;
      yield* checkOptional(subnetId, zone, key, zonePath);
      if (vpc.id === undefined) {
        const message = `${key} needs an existing VPC; set vpc.id, or give the zone ranges instead`;
        yield { path, message, needs: [vpcPath.child("id")] };
      }
      if ((key === "workersSubnetID" ? repeatsForNodes : repeatsForLoadBalancers)(id)) {
        yield { path, message: `subnet ${show(id)} is used twice; use another subnet of this zone` };
      }
    }
  }
}

export const existingSubnets: Rule = aws.shootRule({
  id: "aws/existing-subnets",
  summary:
    "Existing subnets need an existing VPC, and valid ids that do not repeat. They exclude ranges, gateway endpoints and a new file system.",
  why: "With existing subnets, Gardener creates no subnets, routes or mount targets. A load balancer needs its kind of subnet in every zone.",
  fix: "Set vpc.id, give every zone the same kinds of subnet ids, and remove what Gardener would have to create.",
  example: { change: { [`${NETWORKS}/zones`]: [{ name: "eu-west-1a", workersSubnetID: "subnet-0a1b2c3d4e5f67890" }] } },
  *check(shoot) {
    const zones = zonesOf(shoot).filter(([zone]) => hasExistingSubnets(zone));
    if (zones.length === 0) return;
    const { networks: { vpc = {} } = {}, elasticFileSystem } = shoot.infrastructure ?? {};
    yield* checkIds(zones, vpc);
    for (const [zone, path] of zones) yield* checkUnset(zone, ["public", "internal"], path, "with workersSubnetID");
    for (const key of ["publicSubnetID", "internalSubnetID"] as const) {
      if (zones.every(([zone]) => zone[key] === undefined)) continue;
      const message = `${key} is required, because another zone has it; set it in every zone or in none`;
      for (const [zone, path] of zones) if (zone[key] === undefined) yield { path: path.child(key), message };
    }
    if (vpc.gatewayEndpoints?.length) yield* checkUnset(vpc, ["gatewayEndpoints"], vpcPath, "with existing subnets");
    if (elasticFileSystem?.enabled && elasticFileSystem.id === undefined) {
      const message = "id is required with existing subnets; create the file system yourself, and set its id";
      yield { path: infrastructurePath.child("elasticFileSystem", "id"), message };
    }
  },
});
