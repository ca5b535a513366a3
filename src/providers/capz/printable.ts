import { Disclosure, type PrintableFields } from "../../engine/disclosure.js";
import type { Fault } from "../../engine/faults.js";
import type { KubeObject } from "../../engine/kube-object.js";
import { printableIn } from "../../schema/printable.js";
import { isWithoutCredentials } from "../formats/plain-values.js";

const TEXTS = [
  ...["publisher", "offer", "sku", "gallery", "nameSuffix", "scope", "providerIDList", "dnsServers", "conditionType"],
  ...["cidrBlocks", "privateIPAddresses", "host", "service", "sources?", "destination", "*Ports", "ipTags.tag"],
  ...["azureEnvironment", "allowedNamespaces.list", "storageAccountURI", "certPath", "*CredentialsPath"],
  ...["privateIPAddress", "natIPConfigurations.subnet", "*Subscriptions"],
];

const INFRASTRUCTURE = ["Machine", "MachineTemplate", "MachinePool", "Cluster", "ClusterTemplate", "ClusterIdentity"];

const SCHEMAS = [
  ...INFRASTRUCTURE.map((name) => [`Azure${name}`, `azure${name.toLowerCase()}-infrastructure-v1beta1`] as const),
  ...["v1beta1", "v1beta2"].map((version) => ["MachinePool", `machinepool-cluster-${version}`] as const),
].map(([kind, schema]) => ({ kind, has: printableIn(schema, TEXTS) }));

export const capzPrintable: PrintableFields = ({ kind, keys, value }) =>
  SCHEMAS.some((schema) => schema.kind === kind && schema.has(keys)) &&
  (keys.at(-1) !== "storageAccountURI" || isWithoutCredentials(value));

/** `the AzureCluster's spec.location: must be a string, but is 5`, for an error that is not a finding. */
export function describeFault(object: KubeObject, fault: Fault): string {
  return `the ${object.kind}'s ${fault.path.toString()}: ${new Disclosure([capzPrintable], object).fault(fault)}`;
}
