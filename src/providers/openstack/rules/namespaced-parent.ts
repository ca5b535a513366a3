import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { specPath } from "../../gardener/paths.js";
import { cloudProfiles } from "../../gardener/resources.js";
import { openstack } from "../kinds.js";

export const namespacedParent: Rule = openstack.namespacedRule({
  id: "openstack/namespaced-parent",
  summary: "The parent of a NamespacedCloudProfile must be an existing CloudProfile.",
  why: "A NamespacedCloudProfile extends its parent, and its images cannot be checked without the parent.",
  fix: "Name an existing CloudProfile in spec.parent. Outside a cluster, pass that profile with --data.",
  example: { change: { "/spec/parent/name": "retired" } },
  *check({ object, parent }) {
    const { kind, name } = object.spec?.parent ?? {};
    if (kind !== cloudProfiles.kind) {
      yield {
        path: specPath.child("parent", "kind"),
        message: `the parent's kind is ${show(kind)}; use "CloudProfile"`,
      };
    }
    if (parent) return;
    yield {
      path: specPath.child("parent", "name"),
      message: name
        ? `CloudProfile ${show(name)} was not found; correct the name, create the profile, or pass it with --data`
        : "the parent has no name; set it to the name of the CloudProfile that this profile extends",
    };
  },
});
