// How `plan` and `audit` grow from 1,000 to 10,000 Shoots and with the Clusters of a class, and what the plan's warnings add to a review.
// Run `npm run build`, then `npx tsx test/bench/plan.ts`. `audit` lists from a fake API server on loopback.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import { catalogue } from "../../dist/providers/index.js";
import { Engine } from "../../dist/engine/engine.js";
import { ObjectStore } from "../../dist/inventory/object-store.js";
import { gpuCommand } from "../support/class-patches.js";
import { COMMAND, run } from "../support/cli.js";
import { edited, example, EXAMPLES, examplesIn } from "../support/examples.js";
import { ListServer } from "../support/kubernetes/list-server.js";
import { fleetOf } from "../support/plan.js";

const SIZES = [1000, 10_000];
const ROUNDS = 2;
// The larger fleet is over 150 MB of JSON, so an audit that kept its objects would die in this heap.
const SMALL_HEAP = "--max-old-space-size=96";

const folder = mkdtempSync(join(tmpdir(), "plan-bench-"));
const fivePools = (base: string, type?: string) =>
  [1, 2, 3, 4, 5].map((number) => {
    const [pool] = example(base).spec.provider.workers;
    return { ...pool, name: `pool-${number}`, machine: { ...pool.machine, ...(type && { type }) } };
  });

function save(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const peakPrinter = save(
  "peak.cjs",
  'process.on("exit", () => console.error(`peak ${process.resourceUsage().maxRSS}`))',
);

/** The fastest of a few runs. Its output must hold the expected text. */
async function measure(args: string[], expected: string, nodeFlags: string[] = []) {
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const { stdout, stderr } = await run(process.execPath, [...nodeFlags, "--require", peakPrinter, COMMAND, ...args]);
    if (!stdout.includes(expected))
      throw new Error(`${args[0]} did not print "${expected}": ${stderr}${stdout.slice(-300)}`);
    runs.push({ seconds: (performance.now() - start) / 1000, mebibytes: Number(/peak (\d+)/.exec(stderr)![1]) / 1024 });
  }
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

function fleetFile(name: string, size: number, type?: string): string {
  const base = "valid/azure-vmo-shoot";
  const shoot = edited(example(base), { "/metadata/name": "NAME", "/spec/provider/workers": fivePools(base, type) });
  const text = stringify(shoot, { aliasDuplicateObjects: false });
  return save(name, Array.from({ length: size }, (_, index) => text.replace("NAME", `s${index}`)).join("---\n"));
}

const profileFile = join(EXAMPLES, "context/azure-profile.yaml");
const twoDomains = edited(example("context/azure-profile"), { "/spec/providerConfig/countFaultDomains/0/count": 2 });

function planEveryShoot(size: number) {
  const args = [
    "plan",
    fleetFile("new.yaml", size, "Standard_E8s_v5"),
    "--old",
    fleetFile("old.yaml", size),
    "--data",
    profileFile,
  ];
  return measure(args, `(${size * 5} pools in ${size} objects)`);
}

function planProfile(size: number) {
  const args = [
    "plan",
    save("profile.yaml", stringify(twoDomains)),
    "--old",
    profileFile,
    "--data",
    fleetFile("old.yaml", size),
  ];
  return measure([...args, "--format=markdown"], `| ${size * 5} | ${size} | 0 |`);
}

/** One more patch in a class reaches one of the four pools of each Cluster. */
function editClass(command: string, size: number) {
  const [clusterClass, cluster] = ["valid/cluster-class", "valid/topology-cluster"].map(example);
  const clusters = Array.from({ length: size }, (_, index) => edited(cluster, { "/metadata/name": `c${index}` }));
  const fileWith = (name: string, edits?: object) =>
    save(
      name,
      [edited(clusterClass, edits), ...examplesIn("context/class-templates"), ...clusters]
        .map((object) => stringify(object))
        .join("---\n"),
    );
  const files = [fileWith("new.yaml", gpuCommand("echo {{ .builtin.cluster.name }}")), "--old", fileWith("old.yaml")];
  return measure([command, ...files, "--format=json"], `"name":"c${size - 1}"},"pool":"ml"`);
}

/** One Shoot in a hundred is refused, and each has a status of 15 KB. */
async function audit(size: number, nodeFlags?: string[]) {
  const base = "valid/openstack-shoot";
  const conditions = Array.from({ length: 100 }, (_, index) => ({
    type: `Check${index}`,
    message: `${index} `.repeat(40),
  }));
  const shoots = fleetOf(base, size, (index) => ({
    "/spec/provider/workers": fivePools(base),
    ...(index % 100 === 0 && { "/spec/provider/workers/0/providerConfig/serverGroup/policy": "spread" }),
  })).map((shoot) => ({ ...shoot, status: { conditions } }));
  const server = new ListServer({ shoots, cloudprofiles: [example("context/openstack-profile")] });
  try {
    return await measure(
      ["audit", "--kubeconfig", await server.start(folder)],
      `${size + 1} objects checked: ${size / 100} denied`,
      nodeFlags,
    );
  } finally {
    await server.stop();
  }
}

/** For an update of five pools that rolls none: the plan's rules alone, and the whole verdict. */
function warningCost(base: string) {
  const json = JSON.stringify(edited(example(base), { "/spec/provider/workers": fivePools(base) }));
  const inventory = new ObjectStore(catalogue.related, [
    example("context/openstack-profile"),
    example("context/azure-profile"),
  ]);
  const request = {
    object: edited(JSON.parse(json), { "/spec/provider/workers/0/maximum": 9 }),
    oldObject: JSON.parse(json),
    inventory,
  };
  const engine = new Engine(catalogue);
  const kind = engine.kindOf(request.object, inventory);
  const { view, old } = engine.views(kind, request);
  const rules = catalogue.rules.filter(({ id, kinds }) => id.includes("/pool-") && kinds.includes(kind));
  const microseconds = (work: () => unknown[]) => {
    const rounds = Array.from({ length: 30 }, () => {
      const start = performance.now();
      for (let repeat = 0; repeat < 200; repeat++) if (work().length > 0) throw new Error("the update has findings");
      return (performance.now() - start) * 5;
    });
    return Math.min(...rounds);
  };
  const [alone, whole] = [
    () => rules.flatMap((rule) => [...rule.checkUpdate(view, old)]),
    () => engine.validate(request),
  ].map(microseconds);
  return rounded({ "plan's rules, µs": alone, "whole verdict, µs": whole, share: alone / whole });
}

function rounded(figures: Record<string, number>) {
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Number(value.toPrecision(3))]));
}

try {
  console.table({
    OpenStack: warningCost("valid/openstack-shoot"),
    "Azure, on VMOs": warningCost("valid/azure-vmo-shoot"),
  });
  const ofClasses = {};
  for (const command of ["plan", "check"]) {
    const [small, large] = [await editClass(command, 100), await editClass(command, 1000)];
    ofClasses[`${command}: a ClusterClass changes`] = rounded({
      "100 Clusters: s": small.seconds,
      "1,000: s": large.seconds,
      "time ratio (<= 12)": large.seconds / small.seconds,
    });
  }
  console.table(ofClasses);
  const cases = {
    "plan: every Shoot changes": planEveryShoot,
    "plan: a profile changes": planProfile,
    audit,
    "audit in a 96 MiB heap": (size: number) => audit(size, [SMALL_HEAP]),
  };
  const rows = {};
  for (const [name, measureAt] of Object.entries(cases)) {
    const [small, large] = [await measureAt(SIZES[0]), await measureAt(SIZES[1])];
    rows[name] = rounded({
      "1,000: s": small.seconds,
      "10,000: s": large.seconds,
      "time ratio (<= 12)": large.seconds / small.seconds,
      "1,000: peak MiB": small.mebibytes,
      "10,000: peak MiB": large.mebibytes,
      "memory ratio": large.mebibytes / small.mebibytes,
    });
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true });
}
