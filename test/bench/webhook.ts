// /validate beside a floor, in interleaved rounds; then memory and API calls with a fleet in a real API server.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { COMMAND } from "../support/cli.js";
import { examplesIn } from "../support/examples.js";
import { reviewOf } from "../support/https.js";
import { ApiServer } from "../support/kubernetes/api-server.js";
import { leaveServerCore, loadInTurns, median, startContender } from "./webhook/contender.js";
import { machineNumber, profile, profileWithImages, REVIEW } from "./webhook/objects.js";

const MACHINES = 10_000;
const [SOAK_STEPS, REVIEWS_PER_STEP] = [10, 50_000];

const rounded = (value: number) => Number(value.toPrecision(3));
const megabytes = (pid: number, field: string) =>
  Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024);

async function fillCluster(apiServer: ApiServer, largeProfile) {
  await apiServer.apply(examplesIn("context/cluster-api"));
  await apiServer.kubectlOk(["create", "-f", "-"], [largeProfile]);
  const { apiVersion, kind } = machineNumber(0);
  const endpoint = { apiVersion, kind, plural: "azuremachines", namespaced: true };
  await pLimit(16).map(Array(MACHINES).keys(), (index) => apiServer.client.create(endpoint, machineNumber(index)));
}

async function readsOfOurKinds(apiServer: ApiServer) {
  const lines = (await apiServer.kubectlOk(["get", "--raw", "/metrics"])).split("\n");
  const reads = lines.filter((line) =>
    /^apiserver_request_total.*(gardener\.cloud|x-k8s\.io).*verb="(GET|LIST)"/.test(line),
  );
  if (reads.length === 0) throw new Error("the API server reports no reads at all, not even the first lists");
  return reads.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}

async function compare(contenders) {
  const results = await loadInTurns(contenders, REVIEW);
  const ratio = (rounds, base, key) => rounded(median(rounds.map((result, round) => result[key] / base[round][key])));
  const rows = results.map((rounds) => ({
    "reviews/s": Math.round(median(rounds.map(({ perSecond }) => perSecond))),
    "of the floor (>= 0.7)": ratio(rounds, results[0], "perSecond"),
    "of the product (>= 0.9)": ratio(rounds, results[1], "perSecond"),
    "p99 ms": rounded(median(rounds.map(({ p99 }) => p99))),
    "p99 / floor's (<= 2)": ratio(rounds, results[0], "p99"),
  }));
  console.table(Object.fromEntries(rows.map((row, index) => [contenders[index].name, row])));
}

async function soak(contender) {
  // A new machine is checked against the fleet's NIC claims, so their index is in memory too.
  const { perSecond } = await contender.load(reviewOf({ object: machineNumber(MACHINES) }), { amount: 20_000 });
  console.log(`new AzureMachines with a named NIC, against that fleet: ${Math.round(perSecond)} reviews/s`);
  const resident = [];
  for (let step = 0; step < SOAK_STEPS; step++) {
    await contender.load(REVIEW, { amount: REVIEWS_PER_STEP });
    resident.push(megabytes(contender.pid, "VmRSS"));
  }
  console.log(`resident MB after each ${REVIEWS_PER_STEP} reviews (flat): ${resident.join(", ")}`);
  console.log(`peak resident MB (<= 300): ${megabytes(contender.pid, "VmHWM")}`);
}

const apiServer = await ApiServer.start();
const { folder } = apiServer;
const contenders = [];
try {
  const largeProfile = profileWithImages(1000);
  await fillCluster(apiServer, largeProfile);
  leaveServerCore([process.pid, ...apiServer.pids]);
  const certDir = join(folder, "webhook-certs");
  const serve = (name: string, ...flags: string[]) =>
    startContender(name, folder, (port) => [COMMAND, "serve", `--port=${port}`, `--cert-dir=${certDir}`, ...flags]);
  const serveOn = (name: string, object) => {
    writeFileSync(join(folder, "profile.json"), JSON.stringify(object));
    return serve(name, "--data=profile.json");
  };
  contenders.push(await serveOn("product", profile));
  contenders.unshift(
    await startContender("floor", folder, (port) => [
      join(import.meta.dirname, "webhook/floor.js"),
      certDir,
      `${port}`,
    ]),
  );
  contenders.push(await serveOn(`${(JSON.stringify(largeProfile).length / 1e6).toFixed(1)} MB profile`, largeProfile));
  contenders.push(await serve(`that and ${MACHINES} machines, watched`, `--kubeconfig=${apiServer.kubeconfig}`));

  const readsBefore = await readsOfOurKinds(apiServer);
  await compare(contenders);
  await soak(contenders.at(-1));
  console.log(`API reads during all those reviews (0): ${(await readsOfOurKinds(apiServer)) - readsBefore}`);
} finally {
  await Promise.all([...contenders.map((contender) => contender.stop()), apiServer.stop()]);
}
