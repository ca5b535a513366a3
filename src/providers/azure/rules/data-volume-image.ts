import type { FieldPath } from "../../../engine/field-path.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { oneOf } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import { dataVolumeLookup } from "../../gardener/rules/data-volume-config.js";
import type { Pool } from "../../gardener/shoot-view.js";
import { patternFormat, type TextFormat } from "../../gardener/text-format.js";
import type { ImageReference, WorkerConfig } from "../generated/types.js";
import { REFERENCE_FIELDS } from "../images.js";
import { azure } from "../kinds.js";
import { armIdPattern, parseValidArmId } from "../text-formats.js";

function galleryImage(galleries: string): TextFormat {
  return patternFormat(
    new RegExp(String.raw`^/${galleries}/[\w-]+/Images/[\w-]+/Versions/[\w.-]+$`),
    512,
    `/${galleries}/GALLERY/Images/IMAGE/Versions/VERSION, in at most 512 characters`,
  );
}

const checkFormats = fields<ImageReference>({
  urn: patternFormat(/^[\w-]+:[\w-]+:[\w.-]+:[\w.-]+$/, 256, "PUBLISHER:OFFER:SKU:VERSION, in at most 256 characters"),
  id: {
    allowed: `an id such as ${armIdPattern("Microsoft.Compute/images")}`,
    fits: (text: string) => parseValidArmId(text) !== undefined,
  },
  communityGalleryImageID: galleryImage("CommunityGalleries"),
  sharedGalleryImageID: galleryImage("SharedGalleries"),
});

function* checkReference(reference: ImageReference, path: FieldPath): Iterable<Violation> {
  if (Object.keys(reference).length === 0) {
    yield {
      path,
      message: `imageRef is empty; set ${oneOf(REFERENCE_FIELDS)}, or remove it`,
      needs: [path],
    };
  }
  yield* checkFormats(reference, path);
}

function* checkPool(pool: Pool<WorkerConfig>): Iterable<Violation> {
  const checkKnown = dataVolumeLookup(pool);
  for (const [{ name, imageRef }, path] of itemsOf(pool.config?.dataVolumes, pool.configPath.child("dataVolumes"))) {
    if (!imageRef) continue;
    yield* checkKnown(name, path.child("name"));
    yield* checkReference(imageRef, path.child("imageRef"));
  }
}

export const dataVolumeImage: Rule = azure.shootRule({
  id: "azure/data-volume-image",
  summary: "An imageRef must belong to one of the pool's data volumes, and be a valid image reference.",
  why: "An image for an unknown volume is ignored, and with a malformed reference no machine can be created.",
  fix: "Use the name of one of the pool's dataVolumes, and a urn, id or gallery image id in its full form.",
  example: {
    change: {
      "/spec/provider/workers/1/providerConfig/dataVolumes": [
        { name: "cache", imageRef: { urn: "acme:sample:data:3.0.1" } },
      ],
    },
  },
  *check({ pools }) {
    for (const pool of pools) if (pool.config?.dataVolumes) yield* checkPool(pool);
  },
});
