// Lints fleets with the built command, and prints ratios against the targets. It needs Go, to install kubeconform.
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { COMMAND } from "../support/cli.js";
import { edited, example, EXAMPLES, examplesIn } from "../support/examples.js";
import { kubeconform } from "./lint/kubeconform.js";
import { fastest, inSeconds, node, report, saved } from "./lint/measure.js";
import { PAST_LIMITS } from "./lint/past-limits.js";
import { STORED_PROFILE, storedShoots } from "./lint/stored.js";

const FLEET = 2000;
const NAME = "shoot-name";

const shoot = example("valid/openstack-shoot");
const [pool] = shoot.spec.provider.workers;
const workers = [1, 2, 3, 4, 5].map((number) => ({ ...pool, name: `pool-${number}` }));
const manifest = edited(shoot, { "/metadata/name": NAME, "/spec/provider/workers": workers });

/** With what a server adds: about 20 KB of YAML, in short values as a real status has them. */
function dumpOf(conditions: number) {
  const condition = {
    type: "EveryNodeReady",
    status: "True",
    lastUpdateTime: "2026-01-02T03:04:05Z",
    reason: "NodesReady",
  };
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": `${JSON.stringify(manifest)}\n` };
  return edited(manifest, {
    "/metadata/annotations": annotations,
    "/status/conditions": Array(conditions).fill(condition),
  });
}

const asYaml = (value: unknown) => stringify(value, { aliasDuplicateObjects: false, indentSeq: false });
const copies = (text: string, amount: number) => Array.from({ length: amount }, (_, i) => text.replace(NAME, `s${i}`));

function lint(file: string, objects: number, profile = join(EXAMPLES, "context/openstack-profile.yaml")) {
  return node([COMMAND, "lint", file, "--data", profile], new RegExp(`^${objects} objects? checked: 0 denied`, "m"));
}

function startUp() {
  const file = saved("one.yaml", asYaml(manifest));
  const [linted, bare] = fastest(
    10,
    () => lint(file, 1),
    () => node(["--eval", ""]),
  );
  report("lint, one file, beyond bare Node", linted.seconds - bare.seconds, 0.12, " s", inSeconds(linted, bare));
}

function besideKubeconform(amount: number, rounds: number, layout: "one file" | "a file each") {
  const shoots = storedShoots(amount);
  const path =
    layout === "one file"
      ? saved("fleet.yaml", shoots.join("---\n"))
      : dirname(shoots.map((text, index) => saved(`fleet/shoot-${index}.yaml`, text))[0]);
  const [ours, theirs] = fastest(
    rounds,
    () => lint(path, amount, STORED_PROFILE),
    () => kubeconform(path, amount),
  );
  const detail = `${inSeconds(ours, theirs)}, ${Math.round(ours.mebibytes)} MiB`;
  report(`lint, ${amount} Shoots in ${layout}, against kubeconform`, ours.seconds / theirs.seconds, 1, "x", detail);
}

/** Each machine has a cluster of its own, so only the AzureClusters tell their NICs apart. */
function sharedNicName() {
  const [cluster, azureCluster] = examplesIn("context/cluster-api");
  const machine = example("valid/azure-machine");
  const layouts = {
    "resource groups": { cluster: "/spec/resourceGroup", nic: { name: "gateway" } },
    subscriptions: { cluster: "/spec/subscriptionID", nic: { name: "gateway", resourceGroup: "network" } },
  };
  for (const [across, layout] of Object.entries(layouts)) {
    const objectsOf = (namespace: string) =>
      [
        cluster,
        edited(azureCluster, { [layout.cluster]: namespace }),
        edited(machine, { "/spec/networkInterfaces": [layout.nic] }),
      ].map((object) => edited(object, { "/metadata/namespace": namespace }));
    const runs = [FLEET / 4, FLEET * 2.5].map((amount) => {
      const items = Array.from({ length: amount }, (_, index) => objectsOf(`n${index}`)).flat();
      const file = saved(`nics-${amount}.json`, JSON.stringify({ apiVersion: "v1", kind: "List", items }));
      return () => node([COMMAND, "lint", file]);
    });
    const [small, large] = fastest(3, ...runs);
    const what = `lint, ${FLEET * 2.5} machines with one NIC name across ${across}, against ${FLEET / 4}`;
    report(what, large.seconds / small.seconds, 12, "x", inSeconds(large, small));
  }
}

function dumps() {
  const lists = {
    YAML: `apiVersion: v1\nitems:\n${copies(asYaml([dumpOf(130)]), FLEET).join("")}kind: List\n`,
    JSON: `{"apiVersion":"v1","items":[${copies(JSON.stringify(dumpOf(130)), FLEET).join(",")}],"kind":"List"}`,
  };
  const files = Object.entries(lists).map(([format, content]) => saved(`list.${format.toLowerCase()}`, content));
  const [yaml, json] = fastest(3, ...files.map((file) => () => lint(file, FLEET)));
  const what = `lint, one YAML List of ${Math.round(statSync(files[0]).size / 1e6)} MB`;
  report(`${what}, against the same in JSON`, yaml.seconds / json.seconds, 3, "x", inSeconds(yaml, json));
  report(`${what}, peak memory`, yaml.mebibytes, 500, " MiB", `JSON: ${Math.round(json.mebibytes)} MiB`);
}

function refusals() {
  const results = Object.entries(PAST_LIMITS).map(([name, content]) => ({
    name,
    ...node([COMMAND, "lint", saved("past-limit.yaml", content())], /^error: .*limit/m, 2),
  }));
  const [slowest] = results.sort((a, b) => b.seconds - a.seconds);
  report(`lint, the slowest of ${results.length} refusals past a limit`, slowest.seconds, 2, " s", slowest.name);
}

startUp();
besideKubeconform(FLEET, 7, "one file");
besideKubeconform(FLEET, 7, "a file each");
besideKubeconform(FLEET * 10, 2, "one file");
sharedNicName();
dumps();
refusals();
