import { annotationOf } from "../../../engine/kube-object.js";
import { denyInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { immutable } from "../../gardener/frozen.js";
import { azure } from "../kinds.js";
import { isVmoAnnotationOn, VMO_ANNOTATION, VMO_POINTER, vmoAnnotationPath } from "../mode.js";

export const vmoImmutable: Rule = azure.shootRule({
  id: "azure/vmo-immutable",
  levels: denyInStrict,
  summary: 'The VMO annotation cannot change to or from "true" after creation.',
  why: "In older Gardener versions and in `reconcile`, it selects VMOs or an availability set, and so also the type of load balancer.",
  fix: "Restore the annotation. To change the mode, create a new Shoot.",
  example: { base: "valid/azure-vmo-shoot", before: {}, change: { [VMO_POINTER]: null } },
  *checkUpdate({ object }, old) {
    if (isVmoAnnotationOn(object) === isVmoAnnotationOn(old.object)) return;
    const [from, to] = [annotationOf(old.object, VMO_ANNOTATION), annotationOf(object, VMO_ANNOTATION)];
    yield* immutable(vmoAnnotationPath, from, to, { name: "the VMO annotation" });
  },
});
