import { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { anyShoot } from "../kind.js";

const OWN_FINALIZERS = ["gardener", "gardener.cloud/reference-protection"];
const MOST_ANNOTATION_BYTES = 256 * 1024;
const metadataPath = FieldPath.of("metadata");

function checkSize(annotations: Record<string, string> | undefined, parent: FieldPath): Violation[] {
  let bytes = 0;
  for (const key in annotations) bytes += key.length + Buffer.byteLength(annotations[key] ?? "");
  if (bytes <= MOST_ANNOTATION_BYTES) return [];
  const message = `the annotations have ${bytes} bytes, and the limit is ${MOST_ANNOTATION_BYTES}; shorten them`;
  return [{ path: parent.child("annotations"), message }];
}

export const labels: ServerRule = defineServerRule({
  id: "gardener/labels",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The labels, annotations and finalizers of the Shoot and of its pools follow Kubernetes' syntax.",
  why: "Kubernetes would refuse them on the Shoot or on the pool's nodes.",
  fix: "Correct the key or value. Free text, such as a mail address, belongs in an annotation.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/labels/team": "web shop" } },
  *check({ object: { metadata = {} }, pools }, old) {
    yield* checkSize(metadata.annotations, metadataPath);
    for (const { worker, path } of pools) if (worker.annotations) yield* checkSize(worker.annotations, path);
    if (old) return;
    for (const [index, finalizer] of metadata.finalizers?.entries() ?? []) {
      if (!OWN_FINALIZERS.includes(finalizer)) continue;
      const message = `only Gardener adds the finalizer ${show(finalizer)}; remove it from a new Shoot`;
      yield { path: metadataPath.child("finalizers", index), message };
    }
  },
});
