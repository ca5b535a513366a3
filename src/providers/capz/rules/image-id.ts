import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { machineAndTemplate, vmKinds } from "../kinds.js";

export const imageId: Rule = defineRule({
  id: "capz/image-id",
  kinds: vmKinds,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "An image's id is not empty.",
  why: "An empty id names no image, and is often a variable that was not filled in.",
  fix: "Give the image's resource ID, or remove id.",
  example: { base: "valid/azure-machine", change: { "/spec/image/id": "" } },
  *check({ vm, vmPath }) {
    if (vm.image?.id !== "") return;
    yield { path: vmPath.child("image", "id"), message: "id is empty; give the image's resource ID, or remove it" };
  },
});
