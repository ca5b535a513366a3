import { testRule } from "../../support/rule-tester.js";

const plain = "context/azure-profile";
const capable = "context/azure-capabilities-profile";
const namespaced = "valid/azure-namespaced-profile";
const images = "/spec/providerConfig/machineImages";
const entry = `${images}/0/versions/0`;
const offered = "/spec/machineImages/0/versions/0";
const imagesField = "spec.providerConfig.machineImages";
const entryField = `${imagesField}[0].versions[0]`;
const flavorField = `${entryField}.capabilityFlavors[0]`;
const offeredField = "spec.machineImages[0].versions[0]";
const [amd64, arm64] = [{ architecture: ["amd64"] }, { architecture: ["arm64"] }];
const urn = "acme:linux:base:1";
// The offered flavors are overwritten from the entries, unless the config has a fault.
const undefaulted = { "/spec/providerConfig/machineImage": [] };

testRule("azure/image-entries", { base: plain }, [
  { name: "no images", change: { [images]: [] }, deny: [imagesField] },
  { name: "a namespaced profile needs none", base: namespaced, change: { [images]: [] } },
  {
    name: "an empty image",
    change: { [`${images}/0`]: {} },
    deny: [`${imagesField}[0].name`, `${imagesField}[0].versions`],
  },
  {
    name: "an empty version and architecture",
    base: namespaced,
    change: { [entry]: { version: "", architecture: "" } },
    deny: [`${entryField}.version`, `${entryField}.architecture`],
  },
  {
    name: "beside flavors, the architecture is another rule's",
    base: capable,
    change: { [`${entry}/architecture`]: "x" },
  },
]);

const referring = (fields) => ({ [entry]: { version: "1877.4.0", ...fields } });
testRule("azure/image-reference", { base: plain }, [
  { name: "empty parts", change: referring({ urn: ":::" }) },
  { name: "any id", change: referring({ id: "retired" }) },
  { name: "a gallery in any case", change: referring({ sharedGalleryImageID: "/SHAREDgalleries/a/b/c/d/e" }) },
  { name: "none", change: referring({}), deny: [entryField] },
  { name: "a faulty one is the schema's", change: referring({ urn: 1 }) },
  { name: "two, one of them empty", change: referring({ urn, id: "" }), deny: [entryField, `${entryField}.id`] },
  {
    name: "a short URN",
    change: referring({ urn: "a:b:c" }),
    deny: [`${entryField}.urn`],
    message: 'urn "a:b:c" is not valid; use <publisher>:<offer>:<sku>:<version>',
  },
  {
    name: "the other kind of gallery",
    change: referring({ communityGalleryImageID: "/SharedGalleries/a/b/c/d/e" }),
    deny: [`${entryField}.communityGalleryImageID`],
  },
  {
    name: "a gallery without a version",
    change: referring({ sharedGalleryImageID: "/SharedGalleries/a/b/c" }),
    deny: [`${entryField}.sharedGalleryImageID`],
  },
  {
    name: "flavors need one each",
    base: capable,
    change: { [`${entry}/capabilityFlavors/0`]: { capabilities: amd64 } },
    deny: [flavorField],
  },
]);

testRule("azure/image-flavors", { base: capable }, [
  { name: "entries with and without flavors" },
  { name: "an empty list", base: plain, change: { [`${entry}/capabilityFlavors`]: [] } },
  { name: "no capabilities", change: { "/spec/machineCapabilities": [] }, deny: [`${entryField}.capabilityFlavors`] },
  {
    name: "none in the parent",
    base: namespaced,
    change: { [`${entry}/capabilityFlavors`]: [{}] },
    deny: [`${entryField}.capabilityFlavors`],
  },
  { name: "the marketplace agreement beside flavors", change: { [`${entry}/skipMarketplaceAgreement`]: true } },
  {
    name: "an entry's own fields",
    change: { [`${entry}/urn`]: urn, [`${entry}/architecture`]: "amd64", [`${entry}/acceleratedNetworking`]: false },
    deny: ["urn", "architecture", "acceleratedNetworking"].map((field) => `${entryField}.${field}`),
  },
  {
    name: "an undefined capability",
    change: { [`${entry}/capabilityFlavors/0/capabilities/azure-network`]: ["basic"] },
    deny: [`${flavorField}.capabilities[azure-network]`],
    message:
      'capability "azure-network" is not defined; use one of "azure-networking", "architecture", ' +
      "or add it to the CloudProfile's spec.machineCapabilities",
  },
  {
    name: "two architectures",
    change: { [`${entry}/capabilityFlavors/0/capabilities/architecture/-`]: "arm64" },
    deny: [`${flavorField}.capabilities[architecture]`],
    message:
      'a flavor must have exactly one architecture, but this one has "amd64", "arm64"; use one of "amd64", "arm64"',
  },
]);

testRule("azure/image-mapping", { base: plain }, [
  { name: "a spare entry", change: { [`${images}/0/versions/-`]: { version: "1.0.0", urn } } },
  {
    name: "an image, even without versions",
    change: { "/spec/machineImages/-": { name: "flatcar" } },
    deny: ["spec.machineImages[2]"],
  },
  { name: "an architecture", change: { [`${images}/0/versions/1`]: null }, deny: [offeredField] },
  {
    name: "no architectures means amd64",
    change: { [`${offered}/architectures`]: [], [entry]: null },
    deny: [offeredField],
  },
  { name: "a faulty version might be the one", change: { [`${entry}/version`]: 1877.4 } },
  {
    name: "the last image of a name counts",
    change: { [`${images}/-`]: { name: "gardenlinux", versions: [{ version: "1.0.0", urn }] } },
    deny: [offeredField],
  },
  {
    name: "with capabilities, a version",
    base: capable,
    change: { [`${offered}/version`]: "2.0.0" },
    deny: [offeredField],
  },
  {
    name: "a flavor",
    base: capable,
    change: { ...undefaulted, [`${offered}/capabilityFlavors/1`]: arm64 },
    deny: [offeredField],
    message:
      'version "1877.4.0" of "gardenlinux" has no mapping for flavor {"architecture": ["arm64"]}; ' +
      "add it to spec.providerConfig.machineImages, or remove it from spec.machineImages",
  },
  {
    name: "no flavors means every architecture",
    base: capable,
    change: { ...undefaulted, "/spec/machineImages/1/versions/0/capabilityFlavors": null },
    deny: ["spec.machineImages[1].versions[0]"],
  },
]);

const underCapable = { "/spec/parent/name": "azure-capabilities" };
const ubuntu = (version) => ({
  "/spec/machineImages/-": { name: "ubuntu", versions: [{ version, architectures: ["amd64"] }] },
});
testRule("azure/namespaced-image-mapping", { base: namespaced }, [
  { name: "no config", change: { "/spec/providerConfig": null }, deny: ["spec.machineImages[0]", offeredField] },
  { name: "an unknown parent may have it", change: { "/spec/providerConfig": null, "/spec/parent/name": "retired" } },
  { name: "an architecture", change: { [`${offered}/architectures/-`]: "arm64" }, deny: [offeredField] },
  { name: "no architecture is implied", change: { "/spec/machineImages/0/versions/-": { version: "3.0.0" } } },
  { name: "any version of the parent's image", change: ubuntu("26.4.0") },
  { name: "with capabilities, the parent's own version", change: { ...underCapable, ...ubuntu("24.4.0") } },
  {
    name: "but no other",
    change: { ...underCapable, ...ubuntu("26.4.0") },
    deny: ["spec.machineImages[1].versions[0]"],
  },
]);

const second = `${imagesField}[0].versions[1]`;
testRule("azure/namespaced-image-entries", { base: namespaced }, [
  { name: "an own version" },
  { name: "with capabilities too", change: underCapable },
  { name: "an image that is not offered", change: { "/spec/machineImages": null }, deny: [`${imagesField}[0]`] },
  {
    name: "a version that is not offered",
    change: { [`${images}/0/versions/-`]: { version: "1.0.0", urn } },
    deny: [second],
  },
  {
    name: "the parent's version",
    change: { ...ubuntu("24.4.0"), [`${images}/-`]: { name: "ubuntu", versions: [{ version: "24.4.0", urn }] } },
    deny: [`${imagesField}[1].versions[0]`],
    message:
      'version "24.4.0" of "ubuntu" belongs to the parent profile and cannot be mapped again; ' +
      "remove the mapping, or use a version that the parent does not have",
  },
  { name: "no architecture is implied", change: { [`${offered}/architectures`]: null }, deny: [entryField] },
  {
    name: "the flavors of a second entry",
    change: {
      ...underCapable,
      [`${images}/0/versions`]: [amd64, arm64].map((capabilities) => ({
        version: "2.1.0",
        capabilityFlavors: [{ capabilities, urn }],
      })),
    },
    deny: [second],
  },
  {
    name: "an architecture that no flavor lists",
    change: { ...underCapable, ...undefaulted, [`${offered}/capabilityFlavors`]: [arm64] },
    deny: [entryField],
  },
]);
