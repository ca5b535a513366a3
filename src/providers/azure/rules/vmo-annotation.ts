import { FieldPath } from "../../../engine/field-path.js";
import { annotationOf } from "../../../engine/kube-object.js";
import { warnInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { azure } from "../kinds.js";
import { VMO_ANNOTATION, VMO_POINTER, vmoAnnotationPath } from "../mode.js";

const MIGRATION_ANNOTATION = "migration.azure.provider.extensions.gardener.cloud/vmo";

export const vmoAnnotation: Rule = azure.shootRule({
  id: "azure/vmo-annotation",
  levels: warnInStrict,
  summary: 'Warns if the VMO annotation is not "true" or "false", or if the migration annotation is set.',
  why: "Any other value counts as no annotation, and the migration annotation does nothing. Both are likely mistakes.",
  fix: 'Write exactly "true" or "false", and remove the migration annotation.',
  example: { base: "valid/azure-vmo-shoot", change: { [VMO_POINTER]: "True" } },
  *check({ object }) {
    const value = annotationOf(object, VMO_ANNOTATION);
    if (value !== undefined && value !== "true" && value !== "false") {
      yield {
        path: vmoAnnotationPath,
        message: `the VMO annotation is ${show(value)}, which counts as no annotation; write exactly "true" or "false"`,
      };
    }
    if (annotationOf(object, MIGRATION_ANNOTATION) !== undefined) {
      yield {
        path: FieldPath.of("metadata", "annotations").entry(MIGRATION_ANNOTATION),
        message: "the migration annotation has no effect and does not move the Shoot to VMOs; remove it",
      };
    }
  },
});
