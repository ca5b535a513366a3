import { denyInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { azure } from "../kinds.js";
import { isVmoAnnotationOn, VMO_POINTER, vmoAnnotationPath } from "../mode.js";

export const vmoZoned: Rule = azure.shootRule({
  id: "azure/vmo-zoned",
  levels: denyInStrict,
  summary: "Only a non-zoned Shoot can use VMOs.",
  why: "A zoned Shoot spreads its machines over zones and gets no VMO, whatever the annotation says.",
  fix: "Remove the annotation, or create the Shoot with zoned: false and pools without zones.",
  example: { change: { [VMO_POINTER]: "true" } },
  *check({ object, infrastructure }) {
    if (!infrastructure?.zoned || !isVmoAnnotationOn(object)) return;
    yield {
      path: vmoAnnotationPath,
      message:
        'the VMO annotation is "true", but only a non-zoned Shoot can use VMOs; remove it, or set zoned to false',
    };
  },
});
