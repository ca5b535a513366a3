import { testRule } from "../../support/rule-tester.js";
import { COMPUTE, MACHINE, MACHINE_POOL, POOL, related, V1BETA1_POOL } from "./objects.js";

const mode = "/spec/orchestrationMode";
const flexible = { [mode]: "Flexible" };
const modeField = ["spec.orchestrationMode"];
const machine = "/spec/template/spec";
const version = `${machine}/version`;
const versionField = ["spec.template.spec.version"];
const owner = (edits = {}) => [related("MachinePool", { [`${machine}/infrastructureRef/name`]: "workers", ...edits })];
const old = { [version]: "v1.25.16" };

testRule("capz/flex-version", { base: POOL, change: flexible }, [
  ...["v1.25.16", "1.25", "v1", "v1.26.0-rc.1", "vv1.30.0", "v1.30.0 ", "latest", 1.3, null].map((value) => ({
    name: `refuses ${value}`,
    context: owner({ [version]: value }),
    deny: modeField,
  })),
  ...["v1.26.0", "1.26", "v2", "v1.100.0", "v1.26.1-rc.1", "v1.26.0+build.1"].map((value) => ({
    name: `takes ${value}`,
    context: owner({ [version]: value }),
  })),
  { name: "the upstream preset", preset: "upstream", context: owner(old), deny: modeField },
  { name: "a v1beta1 owner", context: owner({ ...V1BETA1_POOL, ...old }), deny: modeField },
  { name: "one old owner of two", context: [...owner(), ...owner({ ...old, "/metadata/name": "z" })], deny: modeField },
  { name: "no owner" },
  { name: "a pool of another namespace", context: owner({ ...old, "/metadata/namespace": "lab" }) },
  {
    name: "a pool of another group",
    context: owner({ ...old, [`${machine}/infrastructureRef/apiGroup`]: "example.com" }),
  },
  { name: "Uniform", context: owner(old), change: {} },
  { name: "a stored pool", context: owner(old), before: flexible, warn: modeField },
]);

const onFlexible = { [`${machine}/infrastructureRef/name`]: "batch" };

testRule("capz/flex-pool-version", { base: MACHINE_POOL }, [
  { name: "too old", change: { ...onFlexible, ...old }, deny: versionField },
  { name: "no version", change: { ...onFlexible, [version]: null }, deny: versionField },
  { name: "lowered", before: onFlexible, change: old, deny: versionField },
  { name: "new enough", change: onFlexible },
  {
    name: "a Uniform pool",
    context: [related("AzureMachinePool", { [mode]: null })],
    change: { ...onFlexible, ...old },
  },
  { name: "no pool yet", change: old },
]);

testRule("capz/orchestration-mode-immutable", { base: POOL, before: {} }, [
  { name: "to Flexible", change: flexible, deny: modeField },
  { name: "Flexible removed", before: flexible, change: { [mode]: null }, deny: modeField },
  { name: "the default spelt out", change: { [mode]: "Uniform" } },
  { name: "a misspelling mended", before: { [mode]: "flexible" }, change: flexible },
]);

const faultDomains = "/spec/platformFaultDomainCount";

testRule("capz/flex-fault-domains", { base: POOL, context: owner(), change: { ...flexible, [faultDomains]: 2 } }, [
  { name: "in zones", warn: ["spec.platformFaultDomainCount"] },
  { name: "regional", context: owner({ "/spec/failureDomains": [] }) },
  { name: "one fault domain", change: { ...flexible, [faultDomains]: 1 } },
  { name: "Uniform", change: { [faultDomains]: 2 } },
]);

const [id, ids] = ["/spec/providerID", "/spec/providerIDList"];
const vm = `${COMPUTE}/virtualMachines/workers_1a2b3c4d`;
const scaleSet = `${COMPUTE}/virtualMachineScaleSets/workers`;
const instance = `${scaleSet}/virtualMachines/0`;
const entry = (index: number) => `spec.providerIDList[${index}]`;

testRule("capz/provider-id", { base: MACHINE }, [
  { name: "a machine with a name", change: { [id]: "web-0" }, deny: ["spec.providerID"] },
  { name: "a machine with an instance's", change: { [id]: instance }, deny: ["spec.providerID"] },
  { name: "a machine with a VM's", before: {}, change: { [id]: vm } },
  { name: "empty", change: { [id]: "" } },
  { name: "a pool with a scale set's", base: POOL, change: { [id]: scaleSet } },
  { name: "a pool with a VM's", base: POOL, change: { [id]: vm }, deny: ["spec.providerID"] },
]);

testRule("capz/provider-id-list", { base: POOL }, [
  { name: "Uniform", change: { [ids]: ["", instance, vm] }, deny: [entry(0), entry(2)] },
  { name: "Flexible", change: { ...flexible, [ids]: [instance, vm] }, deny: [entry(0)] },
  {
    name: "a held entry that moves",
    before: { [ids]: ["a"] },
    change: { [ids]: ["b", "a"] },
    deny: [entry(0)],
    warn: [entry(1)],
  },
  { name: "a held entry of the former mode", before: { [ids]: [instance] }, change: flexible, warn: [entry(0)] },
  { name: "a faulty mode", change: { [mode]: "flexible", [ids]: [vm] } },
]);

testRule("capz/provider-id-canonical", { base: POOL }, [
  { name: "a machine", base: MACHINE, change: { [id]: vm.replace("///", "////") }, warn: ["spec.providerID"] },
  {
    name: "a pool and its members",
    change: { [id]: scaleSet.toLowerCase(), [ids]: [instance, instance.replace("shop", "Shop")] },
    warn: ["spec.providerID", entry(1)],
  },
  { name: "an ID of the wrong form", change: { [id]: vm.toLowerCase(), [ids]: [vm.toLowerCase()] } },
]);

const timeout = "/spec/template/terminateNotificationTimeout";

testRule("capz/terminate-timeout", { base: POOL }, [
  ...[4, 0, 16].map((value) => ({
    name: `refuses ${value}`,
    change: { [timeout]: value },
    deny: ["spec.template.terminateNotificationTimeout"],
  })),
  ...[5, 15].map((value) => ({ name: `takes ${value}`, change: { [timeout]: value } })),
]);

const roll = "/spec/strategy/rollingUpdate";

testRule("capz/rolling-update", { base: POOL }, [
  { name: "both 0", change: { [roll]: { maxSurge: 0, maxUnavailable: 0 } }, deny: ["spec.strategy.rollingUpdate"] },
  { name: "one 0 by default", change: { [roll]: { maxSurge: 0 } }, deny: ["spec.strategy.rollingUpdate"] },
  { name: "a percentage", change: { [roll]: { maxSurge: "0%" } } },
  { name: "one may be missing", change: { [roll]: { maxSurge: 0, maxUnavailable: 1 } } },
]);

testRule("capz/machinepool-cluster-name", { base: MACHINE_POOL }, [
  { name: "two names", change: { [`${machine}/clusterName`]: "lab" }, deny: ["spec.clusterName"] },
  {
    name: "both changed",
    before: {},
    change: { "/spec/clusterName": "lab", [`${machine}/clusterName`]: "lab" },
    deny: ["spec.clusterName"],
  },
  {
    name: "the template's mended",
    before: { [`${machine}/clusterName`]: "lab" },
    change: { [`${machine}/clusterName`]: "prod" },
  },
  { name: "a missing one is the schema's finding", change: { [`${machine}/clusterName`]: null } },
]);

testRule("capz/machinepool-bootstrap", { base: MACHINE_POOL }, [
  { name: "neither", change: { [`${machine}/bootstrap`]: {} }, deny: ["spec.template.spec.bootstrap"] },
  { name: "an empty secret name", change: { [`${machine}/bootstrap`]: { dataSecretName: "" } } },
  { name: "a faulty reference", change: { [`${machine}/bootstrap`]: { configRef: "workers" } } },
]);

testRule("capz/machinepool-version", { base: MACHINE_POOL }, [
  ...["1.31", "vv1.31.0", " v1.31.0", "v1.031.0"].map((value) => ({
    name: `refuses "${value}"`,
    change: { [version]: value },
    deny: versionField,
  })),
  ...["1.31.0", "v1.31.0-rc.1+build", null].map((value) => ({ name: `takes ${value}`, change: { [version]: value } })),
]);
