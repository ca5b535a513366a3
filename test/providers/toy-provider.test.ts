// A further Gardener provider is one value: nothing else has to learn of it.
import t from "tap";
import { providers } from "../../src/providers/index.js";
import { runInProcess } from "../support/cli.js";
import { edited, example } from "../support/examples.js";
import { toyProvider } from "./toy-provider.js";

const POOL = "/spec/provider/workers/0";
const profile = edited(example("context/openstack-profile"), { "/spec/type": "toy", "/spec/providerConfig": null });
const shoot = edited(example("valid/openstack-shoot"), {
  "/spec/provider/type": "toy",
  [`${POOL}/providerConfig`]: { colour: "red", weight: 1 },
  "/spec/provider/workers/1": null,
});

async function ask(t, args, change) {
  const cwd = t.testdir({ "old.json": JSON.stringify(shoot), "profile.json": JSON.stringify(profile) });
  const { status, stdout } = await runInProcess(
    [...args, "-", "--old", "old.json", "--data", "profile.json", "--format", "json"],
    { cwd, input: JSON.stringify(edited(shoot, change)), providers: [toyProvider, ...providers] },
  );
  return { status, ...JSON.parse(stdout) };
}

t.test("lint runs its rules, and warns of the roll", async (t) => {
  const { status, findings } = await ask(t, ["lint"], {
    [`${POOL}/providerConfig/colour`]: "grey",
    "/spec/provider/infrastructureConfig/networks": { id: "other", workers: "10.0.0.0/19" },
  });
  const rules = ["toy/cidr-containment", "toy/network-immutable", "toy/paint", "toy/pool-replaced"];
  t.strictSame([status, findings.map(({ rule }) => rule).sort()], [1, rules]);
});

for (const [name, change, fields] of [
  ["a new machine type", { [`${POOL}/machine/type`]: "m1.xlarge" }, ["machine.type"]],
  ["its own hash input", { [`${POOL}/providerConfig/colour`]: "blue" }, ["providerConfig.colour"]],
  ["a setting that it does not hash", { [`${POOL}/providerConfig/weight`]: 2 }, []],
]) {
  t.test(`plan: ${name}`, async (t) => {
    const { status, changes } = await ask(t, ["plan", "--fail-on", "replace"], change);
    t.equal(status, fields.length);
    t.strictSame(
      changes.map(({ effect, certain, causes }) => [effect, certain, causes[0].field]),
      fields.map((field) => ["replace", true, `spec.provider.workers[0].${field}`]),
    );
  });
}
