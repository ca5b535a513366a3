import type { FieldPath } from "../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { flavorsIn } from "../../gardener/images/layout.js";
import { mappedEntries } from "../../gardener/images/mapping.js";
import { anyText, type TextFormat } from "../../gardener/text-format.js";
import type { ImageReference } from "../generated/types.js";
import { REFERENCE_FIELDS, referencesIn } from "../images.js";
import { azure } from "../kinds.js";

function galleryForm(galleries: string): TextFormat {
  return {
    allowed: `/${galleries}/<gallery>/Images/<image>/Versions/<version>`,
    fits(text) {
      const parts = text.split("/");
      return parts.length === 7 && parts[1]?.toLowerCase() === galleries.toLowerCase();
    },
  };
}

const checkForms = fields<ImageReference>({
  urn: { allowed: "<publisher>:<offer>:<sku>:<version>", fits: (text: string) => text.split(":").length === 4 },
  id: anyText("the resource id of an image"),
  communityGalleryImageID: galleryForm("CommunityGalleries"),
  sharedGalleryImageID: galleryForm("SharedGalleries"),
});

function* referenceViolations(holder: ImageReference, path: FieldPath, noun: string): Generator<Violation> {
  const set = referencesIn(holder);
  if (set.length === 0) {
    yield {
      path,
      message: `the ${noun} has no image reference; set one of ${REFERENCE_FIELDS.join(", ")}`,
      needs: [...REFERENCE_FIELDS, "capabilityFlavors"].map((field) => path.child(field)),
      misses: path.child("id"),
    };
  }
  if (set.length > 1) yield { path, message: `the ${noun} sets ${set.join(" and ")}; keep only one of them` };
  yield* checkForms(holder, path);
}

export const imageReference: Rule = defineRule({
  id: "azure/image-reference",
  kinds: [azure.cloudProfile, azure.namespacedProfile],
  levels: denyInEveryPreset,
  summary:
    "Each image entry, or each of its flavors, must have exactly one image reference, in a form that Azure accepts.",
  why: "Azure creates a machine from one marketplace URN, resource id or gallery id, and refuses anything else.",
  fix: "Set exactly one of urn, id, communityGalleryImageID and sharedGalleryImageID.",
  example: {
    base: "context/azure-profile",
    change: { "/spec/providerConfig/machineImages/1/versions/0/urn": "Canonical:ubuntu-24_04-lts:server" },
  },
  *check({ config }) {
    for (const { entry, path } of mappedEntries(config)) {
      const flavors = flavorsIn(entry, path);
      if (flavors.length === 0) yield* referenceViolations(entry, path, "entry");
      for (const [flavor, flavorPath] of flavors) yield* referenceViolations(flavor, flavorPath, "flavor");
    }
  },
});
