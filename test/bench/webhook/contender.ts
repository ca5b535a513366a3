import { spawnSync } from "node:child_process";
import { join } from "node:path";
import autocannon from "autocannon";
import { send } from "../../support/https.js";
import { eventually } from "../../support/kubernetes/eventually.js";
import { freePort, startDaemon } from "../../support/kubernetes/processes.js";

const CONNECTIONS = 32;
const [ROUNDS, ROUND_SECONDS] = [12, 3];
// An API server keeps its connections. In a short round, opening them would make up most of the slowest 1%.
const OPENING_MS = 500;
const [SERVER_CORE, LOAD_CORE] = ["0", "1"];

/** Moves these processes, and all that they start from now on, off the servers' core. */
export function leaveServerCore(pids: number[]) {
  for (const pid of pids) {
    const { status } = spawnSync("taskset", ["--all-tasks", "--pid", "--cpu-list", LOAD_CORE, `${pid}`]);
    if (status !== 0) throw new Error("this benchmark needs Linux's taskset and two cores");
  }
}

/** A server on one core, with its log going to a file. */
export async function startContender(name: string, folder: string, argsFor: (port: number) => string[]) {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const pinned = ["taskset", "--cpu-list", SERVER_CORE, process.execPath, ...argsFor(port)];
  const server = startDaemon("/bin/sh", ["-c", 'exec "$@" 2>"$0"', join(folder, `${port}.log`), ...pinned], {
    cwd: folder,
  });
  const get = (path: string, body?: string) => send(url + path, body, { rejectUnauthorized: false });
  await eventually(`${name} is ready`, async () => (await get("/readyz")).status === 200);

  /** Throws unless every answer allows the review without a warning. */
  async function load(body: string, bounds: { duration: number } | { amount: number }) {
    const { apiVersion, kind, request } = JSON.parse(body);
    const expectBody = JSON.stringify({ apiVersion, kind, response: { uid: request.uid, allowed: true } });
    const headers = { "content-type": "application/json" };
    const latencies: number[] = [];
    const countFrom = performance.now() + OPENING_MS;
    let lastAnswer = countFrom;
    const run = autocannon({
      url: `${url}/validate?timeout=5s`,
      method: "POST",
      connections: CONNECTIONS,
      headers,
      body,
      expectBody,
      ...bounds,
    });
    // autocannon's histogram has whole milliseconds only.
    run.on("response", (_client, _status, _bytes, milliseconds) => {
      lastAnswer = performance.now();
      if (lastAnswer >= countFrom) latencies.push(milliseconds);
    });
    const { errors, mismatches } = await run;
    if (errors + mismatches > 0)
      throw new Error(`${name} did not allow every review: ${(await get("/validate", body)).text}`);
    latencies.sort((a, b) => a - b);
    const seconds = (lastAnswer - countFrom) / 1000;
    return { perSecond: latencies.length / seconds, p99: latencies[Math.floor(latencies.length * 0.99)] };
  }

  return { name, pid: server.pid, load, stop: () => server.stop() };
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** For each server, its result in each round, after a warm-up. */
export async function loadInTurns(contenders, review: string, rounds = ROUNDS) {
  for (const contender of contenders) await contender.load(review, { amount: 20_000 });
  const results = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    // Each round starts with the next one, so that none always follows the same neighbour.
    for (const turn of contenders.keys()) {
      const index = (round + turn) % contenders.length;
      results[index].push(await contenders[index].load(review, { duration: ROUND_SECONDS }));
    }
  }
  return results;
}
