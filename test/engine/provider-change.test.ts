import t from "tap";
import { Engine } from "../../src/engine/engine.js";
import { catalogue } from "../../src/providers/index.js";
import { runInProcess } from "../support/cli.js";
import { requestFor } from "../support/scenario.js";

const KIND = "/spec/template/spec/infrastructureRef/kind";
const [aws, azure] = [{ [KIND]: "AWSMachinePool" }, { [KIND]: "AzureMachinePool" }];
const zones = { "/spec/failureDomains": ["3"] };
const wrongForAzure = { "/spec/futureField": true, "/spec/template/spec/failureDomain": "eu-west-1a" };
const frozen = ["capz/failure-domains-immutable"];

const cases = [
  { name: "new zones on the way out", before: {}, change: { ...aws, ...zones }, rules: frozen },
  { name: "new zones on the way in", before: aws, change: { ...azure, ...zones }, rules: frozen },
  {
    name: "new zones with the reference removed",
    before: {},
    change: { "/spec/template/spec/infrastructureRef": null, ...zones },
    rules: frozen,
  },
  {
    name: "new zones with another API group",
    before: {},
    change: { "/spec/template/spec/infrastructureRef/apiGroup": "example.com", ...zones },
    rules: frozen,
  },
  {
    name: "a new cluster on the way out",
    before: {},
    change: { ...aws, "/spec/clusterName": "other" },
    rules: ["capz/machinepool-cluster-name"],
  },
  {
    name: "a pool that leaves gets no other rule",
    before: {},
    change: { ...aws, ...wrongForAzure, "/spec/template/spec/version": "v1.34.0" },
    rules: [],
  },
  {
    name: "zones that are no list on the way out, which the CRD refuses",
    before: {},
    change: { ...aws, "/spec/failureDomains": {} },
    rules: [],
  },
  {
    name: "zones that were no list on the way in",
    before: { ...aws, "/spec/failureDomains": 7 },
    change: { ...azure, ...zones },
    rules: [],
  },
  {
    name: "new zones beside an empty one on the way out",
    before: {},
    change: { ...aws, "/spec/failureDomains": ["3", ""] },
    rules: frozen,
  },
  { name: "a pool that comes in as it was", before: aws, change: azure, rules: [] },
  { name: "a pool that was never ours", before: aws, change: zones, rules: [] },
  {
    name: "a pool that is being deleted",
    before: { "/metadata/deletionTimestamp": "2026-01-01T00:00:00Z" },
    change: { ...aws, ...zones },
    rules: [],
  },
  {
    name: "a Shoot that leaves, which Gardener itself refuses",
    base: "valid/openstack-shoot",
    before: {},
    change: { "/spec/provider/type": "alicloud", "/spec/provider/infrastructureConfig": { kind: "Other" } },
    rules: [],
  },
];

t.test("an update that changes the provider", async (t) => {
  const engine = new Engine(catalogue);
  for (const { name, rules, base = "valid/machine-pool", ...scenario } of cases) {
    const findings = engine.validate(requestFor({ base, ...scenario }));
    t.strictSame(
      findings.map(({ rule }) => rule),
      rules,
      name,
    );
  }
});

t.test("lint judges it too", async (t) => {
  const { object } = requestFor({ base: "valid/machine-pool", change: { ...aws, ...zones } });
  const args = ["lint", "--old", "manifests/examples/valid/machine-pool.yaml", "-"];
  t.match(await runInProcess(args, { input: JSON.stringify(object) }), { status: 1, stdout: frozen[0] });
});
