import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { isUuid } from "../../formats/uuid.js";
import { infrastructurePath } from "../../gardener/paths.js";
import { checkOptional, checkRequired } from "../../gardener/text-format.js";
import { openstack } from "../kinds.js";
import { resourceName } from "../text-formats.js";

export const floatingPoolName: Rule = openstack.shootRule({
  id: "openstack/floating-pool-name",
  summary: "floatingPoolName is required. It and floatingPoolSubnetName must be valid names; a UUID gets a warning.",
  why: "The cluster's router and load balancers get their external addresses from this pool.",
  fix: "Set floatingPoolName to a pool that the profile offers, without braces or square brackets.",
  example: { change: { "/spec/provider/infrastructureConfig/floatingPoolName": null } },
  *check({ infrastructure }) {
    if (!infrastructure) return;
    yield* checkRequired(resourceName, infrastructure, "floatingPoolName", infrastructurePath);
    yield* checkOptional(resourceName, infrastructure, "floatingPoolSubnetName", infrastructurePath);
    for (const key of ["floatingPoolName", "floatingPoolSubnetName"] as const) {
      const name = infrastructure[key];
      if (!name || !isUuid(name) || !resourceName.fits(name)) continue;
      yield {
        path: infrastructurePath.child(key),
        message:
          `${key} ${show(name)} looks like an id, but only names are matched; ` +
          "use the name, because this field cannot be changed later",
        warnOnly: true,
      };
    }
  },
});
