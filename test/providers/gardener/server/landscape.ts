// A profile with versions in every state, under the name that the example Shoot uses.
import { edited, example } from "../../../support/examples.js";
import { testRule, type RuleCase } from "../../../support/rule-tester.js";

const [PAST, FUTURE] = ["2020-01-01T00:00:00Z", "2099-01-01T00:00:00Z"];

export const profile = edited(example("context/openstack-profile"), {
  "/spec/limits": { maxNodesTotal: 100 },
  "/spec/kubernetes/versions": [
    { version: "1.36.0", classification: "preview" },
    { version: "1.35.1" },
    { version: "1.34.3", classification: "preview" },
    { version: "1.34.2", classification: "supported" },
    { version: "1.34.1", expirationDate: PAST },
    { version: "1.33.4" },
    { version: "1.33.3", classification: "deprecated", expirationDate: FUTURE },
    { version: "1.33.2", classification: "deprecated", expirationDate: PAST },
    { version: "1.31.9", classification: "deprecated" },
  ],
  "/spec/volumeTypes": [
    { name: "standard" },
    { name: "fast", minSize: "40Gi" },
    { name: "retired", usable: false },
  ].map((type) => ({ ...type, class: "standard" })),
  "/spec/regions/0/accessRestrictions": [{ name: "eu-access-only" }],
  "/spec/regions/0/zones/2": {
    name: "eu-1c",
    unavailableMachineTypes: ["m1.xlarge"],
    unavailableVolumeTypes: ["fast"],
  },
  "/spec/machineTypes": [
    { name: "m1.large", cpu: "4", memory: "8Gi" },
    { name: "m1.xlarge", cpu: "8", memory: "16Gi" },
    { name: "a1.large", cpu: "4", memory: "8Gi", architecture: "arm64" },
    { name: "m0.retired", cpu: "2", memory: "4Gi", usable: false },
    { name: "d1.large", cpu: "4", memory: "8Gi", storage: { type: "standard", minSize: "30Gi" } },
  ],
  "/spec/machineImages": [
    {
      name: "gardenlinux",
      versions: [
        {
          version: "1592.9.0",
          classification: "deprecated",
          kubeletVersionConstraint: "< 1.34",
          inPlaceUpdates: { supported: true },
        },
        { version: "1877.1.0", classification: "deprecated", inPlaceUpdates: { supported: true } },
        { version: "1877.2.0", expirationDate: PAST },
        {
          version: "1877.4.0",
          architectures: ["amd64", "arm64"],
          cri: [{ name: "containerd", containerRuntimes: [{ type: "gvisor" }] }],
          inPlaceUpdates: { supported: true, minVersionForUpdate: "1877.1.0" },
        },
        { version: "2000.0.0", classification: "preview" },
      ],
    },
    { name: "ubuntu", versions: [{ version: "22.04" }, { version: "24.4.0" }] },
  ],
});

export const BASE = "valid/openstack-shoot";
export const [K, N, W, W1] = [
  "/spec/kubernetes",
  "/spec/networking",
  "/spec/provider/workers/0",
  "/spec/provider/workers/1",
];
export const DUMP = { "/metadata/resourceVersion": "7" };

/** The example on a provider that has no rules here, so that only Gardener's rules judge it. */
export const ON_ALICLOUD = { "/spec/provider/type": "alicloud" };
export const alicloudProfile = (edits = {}) => edited(profile, { "/spec/type": "alicloud", ...edits });

export function testServerRule(name: string, cases: RuleCase[]) {
  testRule(
    `gardener/${name}`,
    { base: BASE, context: [alicloudProfile()] },
    cases.map((each) => ({
      ...each,
      ...(each.before
        ? { before: { ...ON_ALICLOUD, ...each.before } }
        : { change: { ...ON_ALICLOUD, ...each.change } }),
    })),
  );
}
