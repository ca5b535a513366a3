// `lint` and /validate on OpenStack Shoots, against another build: `npx tsx test/bench/against.ts FOLDER`.
import { dirname, join, resolve } from "node:path";
import { COMMAND } from "../support/cli.js";
import { node, report, saved } from "./lint/measure.js";
import { STORED_PROFILE, storedShoots } from "./lint/stored.js";
import { leaveServerCore, loadInTurns, median, startContender } from "./webhook/contender.js";
import { profile, REVIEW } from "./webhook/objects.js";

const [other] = process.argv.slice(2);
if (!other) throw new Error("name the folder of another checkout, after `npm ci` in it");
const commands = [COMMAND, resolve(other, "dist/cli/main.js")];

/** The median of the rounds' own ratios. The middle half of them shows the noise. */
function reportRatio(what: string, ours: number[], theirs: number[]) {
  const ratios = ours.map((time, round) => time / theirs[round]).sort((a, b) => a - b);
  const [low, high] = [1, 3].map((quarter) => ratios[Math.floor((ratios.length * quarter) / 4)].toFixed(2));
  report(what, median(ratios), 1, "x", `half of ${ratios.length} rounds within ${low} to ${high}`);
}

function compareLint(amount: number, rounds: number) {
  const args = ["lint", saved("fleet.yaml", storedShoots(amount).join("---\n")), "--data", STORED_PROFILE];
  const passed = new RegExp(`^${amount} objects? checked: 0 denied`, "m");
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const index of [round % 2, 1 - (round % 2)])
      times[index].push(node([commands[index], ...args], passed).seconds);
  }
  reportRatio(`lint, a file of ${amount}`, times[0], times[1]);
}

async function compareValidate() {
  const data = saved("profile.json", JSON.stringify(profile));
  const folder = dirname(data);
  leaveServerCore([process.pid]);
  const contenders = [];
  try {
    for (const command of commands) {
      const flags = [`--cert-dir=${join(folder, "certs")}`, `--data=${data}`];
      contenders.push(await startContender(command, folder, (port) => [command, "serve", `--port=${port}`, ...flags]));
    }
    const results = await loadInTurns(contenders, REVIEW, 24);
    const [ours, theirs] = results.map((rounds) => rounds.map(({ perSecond }) => 1 / perSecond));
    reportRatio("/validate, the time for a review", ours, theirs);
  } finally {
    await Promise.all(contenders.map((contender) => contender.stop()));
  }
}

compareLint(1, 101);
compareLint(100, 51);
compareLint(2000, 31);
await compareValidate();
