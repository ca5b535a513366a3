import { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isDnsName } from "../../../formats/kubernetes-names.js";
import { ARCHITECTURE } from "../../capabilities.js";
import { specPath } from "../../paths.js";
import { suggest } from "../advice.js";
import { describeVersion, offerOfSpec } from "../offer.js";
import { versionStateAt } from "../versions.js";
import {
  anyProfile,
  definitionsPath,
  imagesPath,
  keptItems,
  machineTypesPath,
  nodeLimitPath,
  type WholeProfileView,
} from "./kinds.js";
import { checkRepeats } from "../repeats.js";

const REQUIRED_LISTS = ["machineImages", "machineTypes", "regions"] as const;
const bastionPath = specPath.child("bastion");

function* checkName({ object }: WholeProfileView): Generator<Violation> {
  const { name = "", generateName } = object.metadata ?? {};
  if (isDnsName(name) || (name === "" && generateName)) return;
  yield {
    path: FieldPath.of("metadata", "name"),
    message: `${name ? `name ${show(name)} is not valid` : "the name is required"}; use lower-case letters, digits, "-" and "."`,
  };
}

function* checkLists(profile: WholeProfileView): Generator<Violation> {
  const { spec, isNamespaced } = profile;
  for (const list of isNamespaced ? [] : REQUIRED_LISTS) {
    if (!spec[list]?.length)
      yield { path: specPath.child(list), message: `the profile has no ${list}; add at least one` };
  }
  const [types, regions] = [
    itemsOf(spec.machineTypes, machineTypesPath),
    itemsOf(spec.regions, specPath.child("regions")),
  ];
  yield* checkRepeats(keptItems(profile, spec.machineImages, imagesPath), "name", "image");
  yield* checkRepeats(types, "name", "machine type");
  yield* checkRepeats(itemsOf(spec.volumeTypes, specPath.child("volumeTypes")), "name", "volume type");
  yield* checkRepeats(regions, "name", "region");
  for (const [{ zones }, path] of regions) yield* checkRepeats(itemsOf(zones, path.child("zones")), "name", "zone");
  for (const [{ name, storage }, typePath] of types) {
    if (!storage || (storage.size === undefined) !== (storage.minSize === undefined)) continue;
    const path = typePath.child("storage");
    yield {
      path,
      message: `the storage of machine type ${show(name)} needs either size or minSize; set exactly one`,
      needs: [path],
    };
  }
}

function* checkBastion(profile: WholeProfileView): Generator<Violation> {
  const { spec, dropped, circumstances } = profile;
  if (!spec.bastion) return;
  const [{ machineType, machineImage }, offer] = [spec.bastion, offerOfSpec(spec)];
  if (!machineType && !machineImage)
    yield {
      path: bastionPath,
      message: "the bastion needs a machineType or a machineImage; add one, or remove bastion",
      needs: [bastionPath],
    };
  const notListed = (name = "", listed: Iterable<string> = [], path: FieldPath, list: FieldPath): Violation => ({
    path,
    message: `${show(name)} is not in ${list.toString()}; ${suggest(name, [...listed])}`,
    needs: [list],
  });
  const type = machineType && offer.machineTypes?.get(machineType.name ?? "");
  if (machineType && !type)
    yield notListed(
      machineType.name,
      offer.machineTypes?.keys(),
      bastionPath.child("machineType", "name"),
      machineTypesPath,
    );
  if (!machineImage) return;
  const { name, version } = machineImage;
  const image = spec.machineImages?.find((each) => each.name === name);
  if (!image) {
    yield notListed(name, offer.images?.keys(), bastionPath.child("machineImage", "name"), imagesPath);
    return;
  }
  const architecture = type && (offer.architectureOf(type) ?? "");
  // With capabilities, Gardener takes a version to have every architecture that is defined.
  const defined = offer.capabilities.inUse ? offer.capabilities.definedValues(ARCHITECTURE) : undefined;
  const fits = image.versions?.some(
    (entry) =>
      !dropped?.has(entry) &&
      (version ?? entry.version) === entry.version &&
      entry.classification !== undefined &&
      versionStateAt(entry, circumstances.now()) === "supported" &&
      (architecture === undefined || (defined ?? offer.architecturesOf(entry)).includes(architecture)),
  );
  if (fits) return;
  const wanted = version === undefined ? `a version of image ${show(name)}` : describeVersion({ image: name, version });
  const built = architecture === undefined ? "" : `, for architecture ${show(architecture)}`;
  yield {
    path: bastionPath.child("machineImage", version === undefined ? "name" : "version"),
    message: `the bastion needs ${wanted} with classification "supported"${built}; add that to spec.machineImages, or name another`,
    needs: [imagesPath, machineTypesPath, definitionsPath],
  };
}

export const profileEntries: ServerRule = defineServerRule({
  id: "gardener/profile-entries",
  kinds: anyProfile,
  levels: denyInEveryPreset,
  summary:
    "A profile's images, types, regions and zones are valid and unique, its bastion uses them, and a CloudProfile's node limit never falls.",
  why: "Shoots find these entries by name.",
  fix: "Correct or remove the entry. Only a NamespacedCloudProfile can lower the node limit.",
  example: { base: "context/openstack-profile", change: { "/spec/machineTypes/1/name": "m1.large" } },
  *check(profile) {
    yield* checkName(profile);
    yield* checkLists(profile);
    yield* checkBastion(profile);
  },
  *checkUpdate({ spec, isNamespaced }, old) {
    const [limit, before] = [spec.limits?.maxNodesTotal, old.spec.limits?.maxNodesTotal];
    if (isNamespaced || limit === undefined || before === undefined || limit >= before) return;
    yield {
      path: nodeLimitPath,
      message: `maxNodesTotal cannot fall from ${before} to ${limit}; restore it, or remove it first`,
    };
  },
});
