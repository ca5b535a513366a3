import type { Image } from "../../../providers/capz/generated/types.js";
import type { ImageReference, PurchasePlan } from "../client/machine-model.js";
import { sameName } from "../client/resource.js";
import type { AzurePool } from "./pool.js";

/** CAPZ's reference images, each with a version for each release of Kubernetes. */
const REFERENCE_GALLERY = "ClusterAPI-f72ceb4f-5159-4c26-a0fe-2ea738f0d019";
const IDENTIFYING = ["id", "communityGalleryImageId", "publisher", "offer", "sku", "version"] as const;

export interface BootImage {
  readonly image: ImageReference;
  readonly plan?: PurchasePlan | undefined;
}

function planOf({ publisher, offer, sku }: ImageReference = {}): PurchasePlan | undefined {
  return publisher && offer && sku ? { publisher, product: offer, name: sku } : undefined;
}

function inGallery(source: NonNullable<Image["computeGallery"]>): ImageReference {
  const { subscriptionID, resourceGroup, gallery = "", name = "", version = "" } = source;
  if (!subscriptionID || !resourceGroup) {
    return { communityGalleryImageId: `/CommunityGalleries/${gallery}/Images/${name}/Versions/${version}` };
  }
  const group = `/subscriptions/${subscriptionID}/resourceGroups/${resourceGroup}`;
  return { id: `${group}/providers/Microsoft.Compute/galleries/${gallery}/images/${name}/versions/${version}` };
}

function referenceImageNameOf({ spec, windowsServerVersion }: AzurePool): string {
  if (spec.template?.osDisk?.osType !== "Windows") return "capi-ubun2-2404";
  return `capi-win-${windowsServerVersion?.replace(/^windows-/, "") || "2019"}-containerd`;
}

/** Undefined if the pool names none, and has no version of Kubernetes to choose one by. */
export function bootImageOf(pool: AzurePool): BootImage | undefined {
  const { id, marketplace, sharedGallery, computeGallery } = pool.spec.template?.image ?? {};
  if (id) return { image: { id } };
  if (sharedGallery) return { image: inGallery(sharedGallery), plan: planOf(sharedGallery) };
  if (computeGallery) return { image: inGallery(computeGallery), plan: planOf(computeGallery.plan) };
  if (marketplace) {
    const { publisher, offer, sku, version, thirdPartyImage } = marketplace;
    return { image: { publisher, offer, sku, version }, plan: thirdPartyImage ? planOf(marketplace) : undefined };
  }
  const version = pool.kubernetesVersion?.replace(/^v/, "");
  if (!version) return undefined;
  return { image: inGallery({ gallery: REFERENCE_GALLERY, name: referenceImageNameOf(pool), version }) };
}

export function sameImage(left: ImageReference = {}, right: ImageReference = {}): boolean {
  return IDENTIFYING.every((key) => sameName(left[key] ?? "", right[key] ?? ""));
}
