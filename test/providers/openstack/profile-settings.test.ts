import { generate } from "selfsigned";
import { testRule } from "../../support/rule-tester.js";
import { fields } from "../../support/shoot-fields.js";

const base = "context/openstack-profile";
const config = "/spec/providerConfig";
const at = (...fields) => fields.map((field) => `spec.providerConfig.${field}`);
const noConfig = { name: "a missing config is another rule's", change: { [config]: null } };

const policies = `${config}/serverGroupPolicies`;
testRule("openstack/server-group-policies", { base }, [
  { name: "no list", change: { [policies]: null } },
  { name: "unknown and repeated names", change: { [policies]: ["rack", "rack"] } },
  {
    name: "an empty name",
    change: { [`${policies}/-`]: "" },
    deny: at("serverGroupPolicies[3]"),
    message: '"" in serverGroupPolicies is not valid; use a name such as "soft-anti-affinity", or remove the item',
  },
  { name: "a wrong type is the schema's", change: { [`${policies}/-`]: 7 } },
  {
    name: "an old one may move",
    before: { [policies]: ["", "affinity"] },
    change: { [policies]: ["affinity", ""] },
    warn: at("serverGroupPolicies[1]"),
  },
]);

const pools = `${config}/constraints/floatingPools`;
testRule("openstack/profile-floating-pools", { base }, [
  noConfig,
  { name: "no constraints", change: { [`${config}/constraints`]: null }, deny: at("constraints.floatingPools") },
  {
    name: "empty fields",
    change: { [pools]: [{ region: "", domain: "" }] },
    deny: at(...["name", "region", "domain"].map((field) => `constraints.floatingPools[0].${field}`)),
  },
  { name: "a repeat without limits", change: { [`${pools}/-`]: { name: "public" } } },
  { name: "the same name for a domain", change: { [`${pools}/-`]: { name: "fip-eu", region: "eu-1", domain: "hr" } } },
  {
    name: "a repeat in a region and domain",
    change: { [`${pools}/-`]: { name: "fip-finance", region: "eu-1", domain: "finance" } },
    deny: at("constraints.floatingPools[6].name"),
    message:
      'floating pool "fip-finance" is already listed for region "eu-1" and domain "finance"; merge the two entries',
  },
  {
    name: "a faulty domain makes no repeat",
    change: { [`${pools}/-`]: { name: "fip-eu", region: "eu-1", domain: 1 } },
  },
]);

const providers = `${config}/constraints/loadBalancerProviders`;
testRule("openstack/profile-load-balancer-providers", { base }, [
  noConfig,
  { name: "none", change: { [providers]: [] }, deny: at("constraints.loadBalancerProviders") },
  {
    name: "empty fields",
    change: { [providers]: [{ name: "", region: "" }] },
    deny: at("constraints.loadBalancerProviders[0].name", "constraints.loadBalancerProviders[0].region"),
  },
  { name: "a repeat without a region", change: { [`${providers}/-`]: { name: "amphora" } } },
  { name: "the same name in another region", change: { [`${providers}/-`]: { name: "ovn", region: "eu-1" } } },
  {
    name: "a repeat in a region",
    change: { [`${providers}/-`]: { name: "ovn", region: "eu-2" } },
    deny: at("constraints.loadBalancerProviders[4]"),
    message: 'provider "ovn" is already listed for region "eu-2"; remove this entry',
  },
]);

const { cert, private: key } = await generate([{ name: "commonName", value: "Keystone CA" }], { keyType: "ec" });
const frameOnly = "-----BEGIN CERTIFICATE-----\naGVsbG8=\n-----END CERTIFICATE-----\n";
const ca = (text) => ({ [`${config}/keystoneCACert`]: text });
const regional = (...items) => ({ [`${config}/keystoneURL`]: null, [`${config}/keystoneURLs`]: items });
testRule("openstack/profile-keystone", { base }, [
  noConfig,
  { name: "no URL", change: regional(), deny: at("keystoneURL") },
  { name: "a regional URL alone", change: regional({ region: "eu-1", url: "any text", caCert: cert }) },
  {
    name: "incomplete and repeated items",
    change: regional({ url: "a" }, { region: "eu-1", url: "b" }, { region: "eu-1", caCert: "none" }),
    deny: at("keystoneURLs[0].region", "keystoneURLs[2].region", "keystoneURLs[2].url", "keystoneURLs[2].caCert"),
  },
  { name: "an empty certificate", change: ca("") },
  { name: "text before and blocks after it", change: ca(`# Keystone\n${cert}\n${frameOnly}`) },
  { name: "CRLF", change: ca(cert.replace(/\r?\n/g, "\r\n")) },
  { name: "base64 of PEM", change: ca(Buffer.from(cert).toString("base64")), deny: at("keystoneCACert") },
  { name: "a broken first block", change: ca(frameOnly + cert), deny: at("keystoneCACert") },
  { name: "no footer", change: ca(cert.replace("-----END CERTIFICATE-----", "")), deny: at("keystoneCACert") },
  {
    name: "a key first, which is not shown",
    change: ca(`${key}\n${cert}`),
    deny: at("keystoneCACert"),
    message: `the first PEM block is a "PRIVATE KEY"; use the CA's certificate in PEM format, starting with -----BEGIN CERTIFICATE-----`,
  },
]);

const notAddresses = ["dns.example.com", "192.0.2.1:53", "192.0.2.0/24", "192.0.02.1", "fe80::1%eth0", ""];
testRule("openstack/profile-dns", { base }, [
  {
    name: "IPv6 and a domain",
    change: { [`${config}/dnsServers/-`]: "2001:db8::53", [`${config}/dhcpDomain`]: "lan" },
  },
  {
    name: "anything but a bare address",
    change: { [`${config}/dnsServers`]: notAddresses },
    deny: at(...notAddresses.map((_, index) => `dnsServers[${index}]`)),
    message:
      '"dns.example.com" in dnsServers is not valid; use an IP address without a port or prefix length, such as 192.0.2.53 or 2001:db8::53',
  },
  { name: "an empty domain", change: { [`${config}/dhcpDomain`]: "" }, deny: at("dhcpDomain") },
]);

const namespaced = { base: "valid/openstack-namespaced-profile" };
testRule("openstack/namespaced-parent", namespaced, [
  { name: "an existing parent" },
  {
    name: "a missing one",
    change: { "/spec/parent/name": "retired" },
    deny: ["spec.parent.name"],
    message: 'CloudProfile "retired" was not found; correct the name, create the profile, or pass it with --data',
  },
  { name: "another kind", change: { "/spec/parent/kind": "NamespacedCloudProfile" }, deny: ["spec.parent.kind"] },
  { name: "no reference", change: { "/spec/parent": null }, deny: ["spec.parent.kind", "spec.parent.name"] },
  { name: "one that has gone since", before: { "/spec/parent/name": "retired" }, warn: ["spec.parent.name"] },
]);

const settings = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [`${config}/${key}`, value]));
testRule("openstack/namespaced-images-only", namespaced, [
  noConfig,
  {
    name: "what Go tools write for unset fields",
    change: settings({
      constraints: { floatingPools: [], loadBalancerProviders: null },
      dnsServers: [],
      keystoneURL: "",
      keystoneForceInsecure: false,
    }),
  },
  {
    name: "any other zero value",
    change: settings({ useSNAT: false, nodeVolumeAttachLimit: 0, dhcpDomain: "" }),
    deny: at("useSNAT", "nodeVolumeAttachLimit", "dhcpDomain"),
    message:
      "a NamespacedCloudProfile can set only machineImages; remove useSNAT, or set it in the parent CloudProfile",
  },
  { name: "constraints", change: settings({ constraints: { floatingPools: [{}] } }), deny: at("constraints") },
  { name: "an old setting stays", before: { [policies]: ["a"] }, warn: at("serverGroupPolicies") },
  {
    name: "but cannot grow",
    before: { [policies]: ["a"] },
    change: { [`${policies}/-`]: "b" },
    deny: at("serverGroupPolicies"),
  },
]);

const storageRegions = "/spec/providerConfig/storageClasses/0/regions";
const inRegions = (...regions) => ({
  "/spec/providerConfig/storageClasses": [
    { name: "fast", regions },
    { name: "slow", regions: [{ name: "eu-1" }] },
  ],
});
testRule("openstack/profile-storage-classes", { base: "context/openstack-profile" }, [
  {
    name: "one entry for each region",
    change: inRegions(
      { name: "eu-1", unavailable: true, parameters: {} },
      { name: "eu-2", unavailable: false, parameters: { type: "ssd" } },
    ),
  },
  { name: "no name", change: inRegions({}, { name: "" }), deny: fields(storageRegions, "0/name", "1/name") },
  {
    name: "a repeat",
    change: inRegions({ name: "eu-1" }, { name: "eu-1" }),
    deny: fields(storageRegions, "1/name"),
    message: 'storage class "fast" lists region "eu-1" twice; merge the two entries',
  },
  {
    name: "parameters where it is unavailable",
    change: inRegions({ name: "eu-1", unavailable: true, parameters: { type: "ssd" } }),
    deny: fields(storageRegions, "0/parameters"),
  },
]);

const storageType = "/spec/machineTypes/0/storage/type";
const withStorage = (type: string) => ({ "/spec/machineTypes": [{ name: "own", storage: { type } }] });
testRule("openstack/namespaced-storage-type", { base: "valid/openstack-namespaced-profile" }, [
  { name: "brackets", change: withStorage("fast [ssd]") },
  { name: "empty", change: withStorage("") },
  { name: "too long", change: withStorage("a".repeat(256)), deny: fields(storageType) },
  {
    name: "a line break",
    change: withStorage("fast\n"),
    deny: fields(storageType),
    message: 'type "fast\\n" is not valid; use at most 255 characters, without control characters or line breaks',
  },
]);
