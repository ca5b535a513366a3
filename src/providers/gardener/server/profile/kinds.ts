// Any profile, as Gardener's own API server reads it.
import type { Fault } from "../../../../engine/faults.js";
import type { FieldPath } from "../../../../engine/field-path.js";
import { plainKind, type Kind, type View } from "../../../../engine/kind.js";
import type { Resource } from "../../../../engine/kube-object.js";
import { itemsOf } from "../../../../engine/lists.js";
import type * as Api from "../../generated/types.js";
import { specPath } from "../../paths.js";
import { parentOf } from "../../profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles } from "../../resources.js";
import { ownOffer, type Offer } from "../offer.js";
import { wholeCheck } from "../schema-check.js";

export const kubernetesVersionsPath: FieldPath = specPath.child("kubernetes", "versions");
export const imagesPath: FieldPath = specPath.child("machineImages");
export const machineTypesPath: FieldPath = specPath.child("machineTypes");
export const definitionsPath: FieldPath = specPath.child("machineCapabilities");
export const nodeLimitPath: FieldPath = specPath.child("limits", "maxNodesTotal");

export interface WholeProfileView extends View<Api.CloudProfile | Api.NamespacedCloudProfile> {
  readonly isNamespaced: boolean;
  readonly spec: Api.CloudProfileSpec & Api.NamespacedCloudProfileSpec;
  /** The versions and images that Gardener drops before it validates the profile. */
  readonly dropped?: ReadonlySet<object>;
}

/** In a NamespacedCloudProfile these are unknown, but they are no newer Gardener's. */
const PARENT_ONLY = ["type", "regions", "machineCapabilities", "bastion", "seedSelector", "controlPlane"];

function withParentOnlyRefused(fault: Fault): Fault {
  const { path, isUnknownKey } = fault;
  if (!isUnknownKey || !PARENT_ONLY.some((key) => path.toString() === `spec.${key}`)) return fault;
  return {
    ...fault,
    message: `only a CloudProfile can have ${path.last}; set it in the parent, or remove it`,
    warnOnly: false,
  };
}

function profileKind(resource: Resource, schema: string): Kind<WholeProfileView> {
  const check = wholeCheck(schema);
  return {
    ...plainKind("gardener", resource, (object) => check(object).map(withParentOnlyRefused)),
    // A provider's webhook fills in the flavors.
    seesOtherKindsDefaults: true,
    view: (base: View<WholeProfileView["object"]>) => ({
      ...base,
      isNamespaced: resource.namespaced,
      spec: base.object.spec ?? {},
    }),
  };
}

export const anyCloudProfile: Kind<WholeProfileView> = profileKind(cloudProfiles, "cloudprofile-core-v1beta1");
export const anyNamespacedProfile: Kind<WholeProfileView> = profileKind(
  namespacedCloudProfiles,
  "namespacedcloudprofile-core-v1beta1",
);
export const anyProfile: readonly Kind<WholeProfileView>[] = [anyCloudProfile, anyNamespacedProfile];

/** Undefined for a CloudProfile, and if the parent is missing or invalid; `gardener/profile-parent` says so. */
export function parentOffer({ object, isNamespaced, circumstances }: WholeProfileView): Offer | undefined {
  const parent = isNamespaced ? parentOf(object, circumstances.inventory) : undefined;
  const offer = parent && ownOffer(parent);
  return offer?.fault === undefined ? offer : undefined;
}

/** The entries of one of the profile's lists that Gardener keeps. */
export function keptItems<T extends object>(
  { dropped }: WholeProfileView,
  list: readonly T[] | undefined,
  path: FieldPath,
): [item: T, path: FieldPath][] {
  return itemsOf(list, path).filter(([item]) => !dropped?.has(item));
}

export interface ImageEntry {
  readonly image: Api.OfferedImage;
  readonly name: string;
  readonly path: FieldPath;
  readonly versions: readonly [version: Api.OfferedVersion, path: FieldPath][];
}

export function keptImages(profile: WholeProfileView): ImageEntry[] {
  return keptItems(profile, profile.spec.machineImages, imagesPath).map(([image, path]) => ({
    image,
    name: image.name ?? "",
    path,
    versions: keptItems(profile, image.versions, path.child("versions")),
  }));
}
