import { stringAt } from "../../../engine/json.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { specPath } from "../../gardener/paths.js";
import { checkOptional, type TextFormat } from "../../gardener/text-format.js";
import { openstack } from "../kinds.js";

const volumeType: TextFormat = {
  allowed: "at most 255 characters, without control characters or line breaks",
  fits: (text) => /^[^\p{Cc}\p{Zl}\p{Zp}]{0,255}$/u.test(text),
};

export const namespacedStorageType: Rule = openstack.namespacedRule({
  id: "openstack/namespaced-storage-type",
  summary: "The storage type of a NamespacedCloudProfile's machine type must be one line of at most 255 characters.",
  why: "It is written into the machine class as the name of the root disk's volume type.",
  fix: "Use the name that `openstack volume type list` prints.",
  example: { change: { "/spec/machineTypes": [{ name: "own", storage: { type: "fast\n" } }] } },
  *check({ object }) {
    for (const [machineType, path] of itemsOf(object.spec?.machineTypes, specPath.child("machineTypes"))) {
      const type = stringAt(machineType, ["storage", "type"]) ?? "";
      yield* checkOptional(volumeType, { type }, "type", path.child("storage"));
    }
  },
});
