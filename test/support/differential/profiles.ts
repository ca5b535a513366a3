// One offer for four providers. Dates are in 2020 or 2099, so that no verdict depends on today.
import { PROVIDER_TYPES, type ProviderType } from "../kubernetes/gardener-binary.js";

const apiVersion = "core.gardener.cloud/v1beta1";
export const PAST = "2020-01-01T00:00:00Z";
export const FUTURE = "2099-01-01T00:00:00Z";

const expired = { classification: "deprecated", expirationDate: PAST };
const deprecated = { classification: "deprecated", expirationDate: FUTURE };
const [supported, preview] = [{ classification: "supported" }, { classification: "preview" }];
const inPlaceFrom = (minVersionForUpdate?: string) => ({ inPlaceUpdates: { supported: true, minVersionForUpdate } });
const size = (cpu: number) => ({ cpu: `${cpu}`, gpu: "0", memory: `${cpu * 2}Gi` });

const offer = {
  limits: { maxNodesTotal: 100 },
  kubernetes: {
    versions: [
      { version: "1.37.0", ...preview },
      { version: "1.36.0", ...preview },
      { version: "1.35.1", ...supported },
      { version: "1.34.3", ...preview },
      { version: "1.34.2", ...supported },
      { version: "1.34.1", ...expired },
      { version: "1.33.10", ...deprecated },
      { version: "1.33.4", ...supported },
      { version: "1.33.3", ...deprecated },
      { version: "1.33.2", ...expired },
      { version: "1.32.9" },
    ],
  },
  volumeTypes: [
    { name: "standard", class: "standard" },
    { name: "fast", class: "premium", minSize: "40Gi" },
    { name: "retired", class: "standard", usable: false },
    ...["io1", "SCRATCH", "pd-extreme", "hyperdisk-balanced"].map((name) => ({ name, class: "premium" })),
  ],
  regions: [
    {
      name: "eu-1",
      accessRestrictions: [{ name: "eu-access-only" }],
      zones: [
        { name: "1" },
        { name: "2" },
        { name: "3", unavailableMachineTypes: ["xlarge"], unavailableVolumeTypes: ["fast"] },
      ],
    },
    { name: "eu-2", zones: [{ name: "1" }, { name: "4" }] },
  ],
  machineTypes: [
    { name: "large", ...size(4) },
    { name: "xlarge", ...size(8) },
    { name: "arm", ...size(4), architecture: "arm64" },
    { name: "retired", ...size(2), usable: false },
    { name: "disk", ...size(4), storage: { class: "standard", type: "standard", minSize: "30Gi" } },
  ],
  machineImages: [
    {
      name: "gardenlinux",
      versions: [
        { version: "2000.0.0", ...preview },
        {
          version: "1877.4.0",
          ...supported,
          ...inPlaceFrom("1877.1.0"),
          architectures: ["amd64", "arm64"],
          cri: [{ name: "containerd", containerRuntimes: [{ type: "gvisor" }] }],
        },
        { version: "1877.2.0", ...expired },
        { version: "1877.1.0", ...deprecated, ...inPlaceFrom("1592.9.0") },
        { version: "1592.9.0", ...deprecated, ...inPlaceFrom(), kubeletVersionConstraint: "< 1.34" },
        { version: "1443.3.0", ...expired },
      ],
    },
    {
      name: "ubuntu",
      versions: [{ version: "24.4.0", kubeletVersionConstraint: ">= 1.33" }, { version: "22.4" }],
    },
    { name: "flatcar", versions: [{ version: "4081.2.0", architectures: ["arm64"] }] },
  ],
};

const architecturesOf = (version): string[] => version.architectures ?? ["amd64"];

/** The type "disk" needs gen1, which one version of gardenlinux lacks. */
const flavorsOf = (version) =>
  architecturesOf(version).map((architecture) => ({
    architecture: [architecture],
    ...(version.version === "1877.4.0" && { hypervisor: ["gen2"] }),
  }));

const mapVersions = (images, convert) =>
  images.map(({ name, versions }) => ({ name, versions: versions.flatMap(convert) }));

const offerByCapabilities = {
  ...offer,
  machineCapabilities: [
    { name: "architecture", values: ["amd64", "arm64"] },
    { name: "hypervisor", values: ["gen2", "gen1"] },
  ],
  machineTypes: offer.machineTypes.map(({ architecture = "amd64", ...type }) => ({
    ...type,
    capabilities: { architecture: [architecture], ...(type.name === "disk" && { hypervisor: ["gen1"] }) },
  })),
  machineImages: mapVersions(offer.machineImages, (version) => ({
    ...version,
    architectures: undefined,
    capabilityFlavors: flavorsOf(version),
  })),
};

export const configOf = (provider: string, kind: string, fields: object) => ({
  apiVersion: `${provider}.provider.extensions.gardener.cloud/v1alpha1`,
  kind,
  ...fields,
});

/** How each provider names an image: in each region, or once. */
const inRegions = (key: string) => (architectures: (string | undefined)[]) => [
  {
    regions: offer.regions.flatMap(({ name }) =>
      architectures.map((architecture) => ({ name, architecture, [key]: "a-1" })),
    ),
  },
];
const once = (image: object) => (architectures: (string | undefined)[]) =>
  architectures.map((architecture) => ({ architecture, ...image }));
const IMAGES = {
  openstack: inRegions("id"),
  azure: once({ urn: "a:b:c:1.0.0" }),
  aws: inRegions("ami"),
  gcp: once({ image: "projects/a/images/b" }),
};

function imageEntries(type: ProviderType, images, byCapabilities: boolean) {
  return mapVersions(images, (offered) => {
    const { version } = offered;
    if (!byCapabilities) return IMAGES[type](architecturesOf(offered)).map((entry) => ({ version, ...entry }));
    const [image] = IMAGES[type]([undefined]);
    return { version, capabilityFlavors: flavorsOf(offered).map((capabilities) => ({ capabilities, ...image })) };
  });
}

const domainCounts = offer.regions.map(({ name }) => ({ region: name, count: 3 }));
const SETTINGS = {
  openstack: {
    keystoneURL: "https://keystone.example.com/v3",
    serverGroupPolicies: ["soft-anti-affinity", "affinity"],
    constraints: {
      floatingPools: [
        { name: "public" },
        { name: "team-*", loadBalancerClasses: [{ name: "listed", floatingSubnetName: "a*" }] },
        { name: "regional", region: "eu-2" },
      ],
      loadBalancerProviders: [{ name: "amphora" }, { name: "ovn", region: "eu-2" }],
    },
  },
  azure: { countFaultDomains: domainCounts, countUpdateDomains: domainCounts },
};

function profile(type: ProviderType, byCapabilities: boolean) {
  const machineImages = imageEntries(type, offer.machineImages, byCapabilities);
  return {
    apiVersion,
    kind: "CloudProfile",
    metadata: { name: `${byCapabilities ? "flavors" : "offer"}-${type}` },
    spec: {
      type,
      ...(byCapabilities ? offerByCapabilities : { ...offer, controlPlane: { allowZonePinning: true } }),
      providerConfig: configOf(type, "CloudProfileConfig", { ...SETTINGS[type], machineImages }),
    },
  };
}

function teamProfile(type: ProviderType, byCapabilities: boolean) {
  const versions = [{ version: "1.0.0", architectures: ["amd64"], cri: [{ name: "containerd" }] }];
  const hardened = { name: "hardened", updateStrategy: "major", versions };
  return {
    apiVersion,
    kind: "NamespacedCloudProfile",
    metadata: { name: `${byCapabilities ? "team-flavors" : "team"}-${type}`, namespace: "garden-dev" },
    spec: {
      parent: { kind: "CloudProfile", name: profile(type, byCapabilities).metadata.name },
      machineTypes: [{ name: "team", ...size(16), architecture: "amd64" }],
      kubernetes: { versions: [{ version: "1.33.2", expirationDate: FUTURE }] },
      machineImages: [{ name: "gardenlinux", versions: [{ version: "1877.2.0", expirationDate: FUTURE }] }, hardened],
      providerConfig: configOf(type, "CloudProfileConfig", {
        machineImages: imageEntries(type, [hardened], byCapabilities),
      }),
    },
  };
}

const inBothForms = (make) => PROVIDER_TYPES.flatMap((type) => [make(type, false), make(type, true)]);

/** The parents come first. */
export const PROFILES = JSON.parse(JSON.stringify([...inBothForms(profile), ...inBothForms(teamProfile)]));
