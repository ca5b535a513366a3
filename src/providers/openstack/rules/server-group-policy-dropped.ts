import { warnInEveryPreset } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { openstackPools } from "../pool-model.js";

const { kinds, offer } = openstackPools;

export const serverGroupPolicyDropped: Rule = kinds.profileRule({
  id: "openstack/server-group-policy-dropped",
  levels: warnInEveryPreset,
  summary: "Warns when a profile removes a server group policy.",
  why: "Shoots that use the policy get a warning on every update, and cannot add a pool with it.",
  fix: "Run `provider-admission plan --kubeconfig FILE` on the profile to list those Shoots, and move their pools first.",
  example: {
    before: {},
    change: { "/spec/providerConfig/serverGroupPolicies": ["affinity", "anti-affinity"] },
  },
  checkUpdate: (profile, old) =>
    offer.withdrawn(profile.config, old.config).map((policy) => ({
      path: offer.path,
      message: `${offer.describeLoss(policy)}; \`provider-admission plan --kubeconfig\` lists them`,
    })),
});
