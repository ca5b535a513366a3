import { imagesByRegion, type ImageLayout } from "../gardener/images/layout.js";
import type { ImageEntry } from "./generated/types.js";

export const awsImages: ImageLayout<ImageEntry> = imagesByRegion("ami");
