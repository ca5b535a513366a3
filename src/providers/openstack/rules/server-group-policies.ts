import type { Rule } from "../../../engine/rule.js";
import { inProfile } from "../../gardener/fields.js";
import { anyText } from "../../gardener/text-format.js";
import { openstack } from "../kinds.js";

export const serverGroupPolicies: Rule = openstack.profileRule({
  id: "openstack/server-group-policies",
  summary: "A server group policy in a profile cannot be empty.",
  why: "Pools choose their policy from this list, and Nova cannot create a group without one.",
  fix: "Use Nova's name for the policy, or remove the item.",
  example: { change: { "/spec/providerConfig/serverGroupPolicies/-": "" } },
  check: inProfile({ "serverGroupPolicies[]": anyText('a name such as "soft-anti-affinity", or remove the item') }),
});
