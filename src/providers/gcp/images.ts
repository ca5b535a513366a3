import { imagesByArchitecture, type ImageLayout } from "../gardener/images/layout.js";
import { anyText, checkFormat, required } from "../gardener/text-format.js";
import type { ImageEntry } from "./generated/types.js";

const imageName = required(anyText("projects/PROJECT/global/images/IMAGE"));

export const gcpImages: ImageLayout<ImageEntry> = {
  ...imagesByArchitecture<ImageEntry>(["image"]),
  ignoresEmptyTexts: true,
  checkEntry(entry, path) {
    const violations = entry.capabilityFlavors?.length ? [] : checkFormat(imageName, entry.image, path.child("image"));
    return violations.map((violation) => ({ ...violation, needs: [path.child("capabilityFlavors")] }));
  },
  checkFlavor: ({ image }, path) => checkFormat(imageName, image, path.child("image")),
};
