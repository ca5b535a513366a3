import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { profileConfigPath } from "../../gardener/paths.js";
import { openstack } from "../kinds.js";

const classesPath = profileConfigPath.child("storageClasses");

export const profileStorageClasses: Rule = openstack.profileRule({
  id: "openstack/profile-storage-classes",
  summary: "A storage class can list each region once, by name, and has no parameters where it is unavailable.",
  why: "One entry decides what a Shoot's region gets, and a class that is not created there has no use for parameters.",
  fix: "Keep one entry for each region, with either unavailable or parameters.",
  example: {
    change: {
      "/spec/providerConfig/storageClasses": [{ name: "fast", regions: [{ name: "eu-1" }, { name: "eu-1" }] }],
    },
  },
  *check({ config }) {
    for (const [storageClass, classPath] of itemsOf(config?.storageClasses, classesPath)) {
      const subject = `storage class ${show(storageClass.name)}`;
      const isRepeat = repeatDetector();
      for (const [{ name, unavailable, parameters = {} }, path] of itemsOf(
        storageClass.regions,
        classPath.child("regions"),
      )) {
        if (!name) {
          yield { path: path.child("name"), message: `a region of ${subject} has no name; set its name, or remove it` };
        } else if (isRepeat(name)) {
          yield {
            path: path.child("name"),
            message: `${subject} lists region ${show(name)} twice; merge the two entries`,
          };
        }
        if (!unavailable || Object.keys(parameters).length === 0) continue;
        yield {
          path: path.child("parameters"),
          message: `${subject} is unavailable in region ${show(name)}, but has parameters there; remove them, or remove unavailable`,
        };
      }
    }
  },
});
