import { testRule } from "../../support/rule-tester.js";

const base = "valid/openstack-shoot";
const pool = "/spec/provider/workers/0";
const policy = `${pool}/providerConfig/serverGroup/policy`;
const groupField = "spec.provider.workers[0].providerConfig.serverGroup";
const policyField = `${groupField}.policy`;

testRule("openstack/affinity-single-zone", { base }, [
  { name: "affinity in one zone", change: { [policy]: "affinity", [`${pool}/zones`]: ["eu-1a"] } },
  { name: "anti-affinity across zones", change: { [policy]: "anti-affinity" } },
  {
    name: "affinity across zones",
    change: { [policy]: "affinity" },
    deny: [policyField],
    message: 'policy "affinity" needs one zone, but pool "web" has "eu-1a", "eu-1b"; use one pool per zone',
  },
  {
    name: "such a pool can scale",
    before: { [policy]: "affinity" },
    change: { [`${pool}/maximum`]: 9 },
    warn: [policyField],
  },
  {
    name: "but not gain a zone",
    before: { [policy]: "affinity" },
    change: { [`${pool}/zones/-`]: "eu-1c" },
    deny: [policyField],
  },
]);

testRule("openstack/server-group-immutable", { base, before: {} }, [
  { name: "another policy", change: { [policy]: "anti-affinity" }, deny: [policyField] },
  { name: "a removed config", change: { [`${pool}/providerConfig`]: null }, deny: [groupField] },
  { name: "a renamed pool", change: { [`${pool}/name`]: "web-2", [policy]: "anti-affinity" } },
  { name: "the upstream preset", preset: "upstream", change: { [policy]: "anti-affinity" } },
]);
