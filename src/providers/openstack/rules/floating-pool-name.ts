import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { infrastructurePath } from "../../gardener/paths.js";
import { checkOptional, checkRequired } from "../../gardener/text-format.js";
import { openstack } from "../kinds.js";
import { resourceName } from "../text-formats.js";

export const floatingPoolName: Rule = defineRule({
  id: "openstack/floating-pool-name",
  kinds: [openstack.shoot],
  levels: denyInEveryPreset,
  summary: "A Shoot names its floating pool, and that name and the subnet's are valid.",
  why: "The cluster's router and load balancers get their external addresses from this pool.",
  fix: "Set floatingPoolName to a pool that the profile offers, without braces or square brackets.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/infrastructureConfig/floatingPoolName": null } },
  *check({ infrastructure }) {
    if (!infrastructure) return;
    yield* checkRequired(resourceName, infrastructure, "floatingPoolName", infrastructurePath);
    yield* checkOptional(resourceName, infrastructure, "floatingPoolSubnetName", infrastructurePath);
  },
});
