// How the time for a verdict, parsing included, grows with the object.
import { createEngine, createInventory } from "../../dist/index.js";
import { edited, example } from "../support/examples.js";
import { profile, profileWithImages, REVIEW } from "./webhook/objects.js";

const [ROUNDS, ROUND_MS] = [9, 300];
const engine = createEngine();
const inventory = createInventory([profile]);

function shootWithPools(amount: number) {
  const { object } = JSON.parse(REVIEW).request;
  const { workers } = object.spec.provider;
  const pools = Array.from({ length: amount }, (_, index) => ({
    ...workers[index % workers.length],
    name: `pool-${index}`,
  }));
  return edited(object, { "/spec/provider/workers": pools });
}

function azureProfileWithImages(amount: number) {
  const numbers = Array.from({ length: amount }, (_, index) => `24.${index}.0`);
  return edited(example("context/azure-profile"), {
    "/spec/machineImages/1/versions": numbers.map((version) => ({ version, architectures: ["amd64"] })),
    "/spec/providerConfig/machineImages/1/versions": numbers.map((version) => ({
      version,
      urn: `Canonical:ubuntu:server:${version}`,
    })),
  });
}

function millisecondsPerUpdate(json: string): number {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < ROUND_MS; runs++) {
    const findings = engine.validate({ object: JSON.parse(json), oldObject: JSON.parse(json), inventory });
    if (findings.length > 0) throw new Error(`the object is not valid: ${findings[0].message}`);
  }
  return (performance.now() - start) / runs;
}

const rows = {};
for (const [name, make, amount] of [
  ["pools of a Shoot", shootWithPools, 5],
  ["pools of a Shoot", shootWithPools, 50],
  ["images of an OpenStack profile", profileWithImages, 100],
  ["images of an Azure profile", azureProfileWithImages, 100],
]) {
  const texts = [amount, amount * 10].map((size) => JSON.stringify(make(size)));
  const rounds = Array.from({ length: ROUNDS }, () => texts.map(millisecondsPerUpdate));
  const [small, large] = rounds.sort((a, b) => a[1] / a[0] - b[1] / b[0])[Math.floor(ROUNDS / 2)];
  const figures = { "ms before": small, "ms after": large, "ratio (<= 12)": large / small };
  rows[`${amount} to ${amount * 10} ${name}`] = Object.fromEntries(
    Object.entries(figures).map(([key, value]) => [key, Number(value.toPrecision(3))]),
  );
}
console.table(rows);
