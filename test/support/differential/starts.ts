// The valid objects that the generator starts from. The first word of a name is the provider.
import type { KubeObject } from "../../../src/engine/kube-object.js";
import type { ExampleEdits } from "../../../src/engine/rule.js";
import { edited } from "../examples.js";
import { PROVIDER_TYPES } from "../kubernetes/gardener-binary.js";
import { awsZone } from "./edits/aws.js";
import { azureZone } from "./edits/azure.js";
import { pool } from "./edits/pools.js";
import { UUID } from "./edits/providers.js";
import { configOf, PROFILES } from "./profiles.js";

const [I, W] = ["/spec/provider/infrastructureConfig", "/spec/provider/workers"];
const workers = "10.250.0.0/19";
const DUAL_STACK = { "/spec/networking/ipFamilies": ["IPv4", "IPv6"] };

/** The fields of the InfrastructureConfig and of the ControlPlaneConfig. */
const CONFIGS = {
  openstack: [{ floatingPoolName: "public", networks: { workers } }, { loadBalancerProvider: "amphora" }],
  azure: [{ zoned: true, networks: { vnet: { cidr: "10.250.0.0/16" }, workers } }, {}],
  aws: [{ networks: { vpc: { cidr: "10.250.0.0/16" }, zones: [awsZone(1), awsZone(2)] } }, {}],
  gcp: [{ networks: { workers } }, { zone: "1" }],
};

const ON_EVERY_PROVIDER = (type: string): Record<string, ExampleEdits> => ({
  plain: {},
  capabilities: { "/spec/cloudProfile/name": `flavors-${type}` },
  "in place": { [`${W}/0/updateStrategy`]: "AutoInPlaceUpdate", [`${W}/0/machine/image/version`]: "1877.1.0" },
  "namespaced profile": {
    "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: `team-${type}` },
    [`${W}/1/machine/image`]: { name: "hardened", version: "1.0.0" },
  },
  "partial versions": {
    "/spec/kubernetes/version": "1.33",
    [`${W}/0/machine/image/version`]: "1877",
    [`${W}/1/machine/image`]: null,
  },
});

const ON_ONE_PROVIDER: Record<string, Record<string, ExampleEdits>> = {
  openstack: {
    "old references": {
      "/spec/cloudProfile": null,
      "/spec/cloudProfileName": "offer-openstack",
      "/spec/credentialsBindingName": null,
      "/spec/secretBindingName": "openstack-old",
    },
    "existing subnet": { [`${I}/networks`]: { id: UUID, subnetId: UUID, router: { id: UUID } } },
    "dual-stack": { ...DUAL_STACK, [`${I}/networks/ipv6`]: { subnetPoolID: UUID } },
  },
  azure: {
    "a subnet for each zone": {
      [`${I}/networks/workers`]: null,
      [`${I}/networks/zones`]: [azureZone(1), azureZone(2)],
    },
    "no zones": { [`${I}/zoned`]: false, [`${W}/0/zones`]: null, [`${W}/1/zones`]: null },
    "existing subnet": {
      [`${I}/networks`]: { vnet: { name: "net", resourceGroup: "group" }, subnet: { name: "nodes" } },
    },
  },
  aws: {
    "existing VPC": { [`${I}/networks/vpc`]: { id: "vpc-1" } },
    "existing subnets": {
      [`${I}/networks`]: {
        vpc: { id: "vpc-1" },
        zones: ["1", "2"].map((name) => ({ name, workersSubnetID: `subnet-${name}` })),
      },
    },
    "dual-stack": DUAL_STACK,
    IPv6: { "/spec/networking": { type: "cilium", ipFamilies: ["IPv6"] } },
  },
  gcp: {
    "existing subnet": { [`${I}/networks`]: { vpc: { name: "net" }, subnetWorkers: { name: "a" } } },
    "existing dual-stack subnets": {
      ...DUAL_STACK,
      [`${I}/networks`]: {
        vpc: { name: "net" },
        subnetWorkers: { name: "a", podSecondaryRangeName: "pods" },
        subnetServices: { name: "services" },
      },
    },
    "dual-stack": DUAL_STACK,
  },
};

function shootsOf(type: string) {
  const cloudProfile = { kind: "CloudProfile", name: `offer-${type}` };
  const workerless = {
    apiVersion: "core.gardener.cloud/v1beta1",
    kind: "Shoot",
    metadata: { name: "#", namespace: "garden-dev" },
    spec: { cloudProfile, region: "eu-1", kubernetes: { version: "1.33.4" }, provider: { type } },
  };
  const [infrastructure, controlPlane] = CONFIGS[type];
  const withPools = edited(workerless, {
    "/spec/credentialsBindingName": `${type}-dev`,
    "/spec/networking": { type: "calico", nodes: "10.250.0.0/16", pods: "100.96.0.0/11", services: "100.64.0.0/13" },
    [I]: configOf(type, "InfrastructureConfig", infrastructure),
    "/spec/provider/controlPlaneConfig": configOf(type, "ControlPlaneConfig", controlPlane),
    [W]: [pool("web", { minimum: 2, maximum: 6, zones: ["1", "2"] }), pool("batch")],
  });
  const variants = Object.entries({ ...ON_EVERY_PROVIDER(type), ...ON_ONE_PROVIDER[type] });
  return [
    ...variants.map(([name, edits]) => [`${type} Shoot, ${name}`, edited(withPools, edits)]),
    [`${type} Shoot, workerless`, workerless],
  ];
}

function profileStart(profile: KubeObject) {
  const { name } = profile.metadata;
  const form = name.includes("flavors") ? "capabilities" : "plain";
  return [`${name.split("-").at(-1)} ${profile.kind}, ${form}`, edited(profile, { "/metadata/name": "#" })];
}

export const STARTS: Record<string, KubeObject> = Object.fromEntries([
  ...PROVIDER_TYPES.flatMap(shootsOf),
  ...PROFILES.map(profileStart),
]);

export const providerOf = (start: string) => start.split(" ")[0];
