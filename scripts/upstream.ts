// Compares `lint` with gardener-apiserver and the providers' own admission programs. See docs/gardener.md.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { UPSTREAM_RELEASES } from "../src/providers/provider-releases.js";
import { fieldDifferences } from "../test/support/differential/fields.js";
import {
  countOf,
  objectOf,
  readRecord,
  RECORD_FILE,
  writeRecord,
  type VerdictRecord,
} from "../test/support/differential/record.js";
import { replay } from "../test/support/differential/replay.js";
import { Tally } from "../test/support/differential/tally.js";
import {
  buildMissing,
  hasGo,
  newest,
  pinned,
  PROVIDER_TYPES,
  sourceOf,
  type Program,
} from "../test/support/kubernetes/gardener-binary.js";
import { writeKubernetesTables } from "./upstream/kubernetes-tables.js";
import { takeVerdicts } from "./upstream/take-verdicts.js";

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Use a whole number from 1 up.");
  return Number(text);
}

const command = new Command("npm run upstream --")
  .option("--newest", "run the newest releases, instead of those in src/providers/provider-releases.ts")
  .option("--objects <count>", "how many objects to send", wholeNumber, 10_000)
  .option("--seed <number>", "which objects to make", wholeNumber, 1)
  .option("--record <file>", "where the verdicts are kept", RECORD_FILE)
  .option("--replay", "run nothing of upstream, and use the recorded verdicts")
  .option(
    "--only <pattern>",
    'compare only the objects whose id or start matches, such as "aws Shoot" or "Profile"',
    (text) => new RegExp(text),
  )
  .option("--brief", "print one disagreement for each cause")
  .option("--show <id>", "print a recorded object, such as s00a1 or its update s00a1.2");
const options = command.parse().opts();

function fail(message: string): void {
  console.log(message);
  process.exitCode = 1;
}

/** The programs that could be downloaded and built. Says why each other one could not. */
function getPrograms(): Program[] {
  const lacking = (upstream: string, reason: string) =>
    fail(`Could not get ${UPSTREAM_RELEASES[upstream].name}: ${reason}`);
  const wanted = (["gardener", ...PROVIDER_TYPES] as const).flatMap((upstream) => {
    try {
      const program = options.newest ? newest(upstream) : pinned(upstream);
      sourceOf(program);
      return program;
    } catch (error) {
      lacking(upstream, error.message);
      return [];
    }
  });
  const failures = buildMissing(wanted);
  for (const [{ upstream }, reason] of failures) lacking(upstream, reason);
  return wanted.filter((program) => !failures.has(program));
}

async function record(): Promise<VerdictRecord> {
  if (!hasGo()) command.error("Go is needed to build upstream's programs. Install it, or use --replay.");
  const [server, ...providers] = getPrograms();
  if (server?.upstream !== "gardener" || providers.length === 0)
    command.error("Nothing was compared, and the record is unchanged.");
  for (const file of await writeKubernetesTables(sourceOf(server)))
    fail(`Rewrote ${file}. This run still has the old one, so compare again with --replay.`);
  const verdicts = await takeVerdicts(server, providers, options, ({ trials }) =>
    console.error(`${countOf(trials)} of ${options.objects} objects`),
  );
  // A release that cannot be downloaded any more lives on only in the record.
  const isWhole = providers.length === PROVIDER_TYPES.length;
  const file = isWhole ? options.record : join(mkdtempSync(join(tmpdir(), "verdicts-")), basename(options.record));
  writeRecord(verdicts, file);
  console.log(
    `The verdicts are in ${file}${isWhole ? "" : `, and not in ${options.record}, since a provider is missing`}.`,
  );
  return verdicts;
}

async function compare(verdicts: VerdictRecord): Promise<void> {
  for (const [upstream, version] of Object.entries(verdicts.releases)) {
    const { name, version: followed } = UPSTREAM_RELEASES[upstream];
    console.log(
      `Compared with ${name} ${version}${version === followed ? "" : `, but the table of releases has ${followed}`}`,
    );
  }
  const { onlyTheirs, onlyOurs } = fieldDifferences(verdicts.fields);
  for (const field of onlyTheirs) fail(`Our schemas lack ${field}`);
  for (const field of onlyOurs) fail(`Upstream lacks ${field}`);
  const trials = verdicts.trials.filter(({ id, start }) => options.only?.test(`${id} ${start}`) ?? true);
  if (trials.length === 0) command.error("No object matches --only.");
  const tally = new Tally(await replay({ ...verdicts, trials }, { flags: ["--preset=upstream"] }));
  for (const disagreement of tally.disagreements(options.brief ? 1 : Infinity)) fail(disagreement);
  console.log(tally.summary());
}

function show({ starts, trials }: VerdictRecord): void {
  const [id, pass] = options.show.split(".");
  const trial = trials.find((each) => each.id === id);
  const update = trial?.updates?.[pass];
  if (!trial || (pass && !update)) return command.error(`The record has no object ${options.show}.`);
  console.log(JSON.stringify(objectOf(starts, trial, update?.edits), null, 2));
  console.error((update ?? trial).error ?? "Upstream admitted it.");
}

if (options.show) show(readRecord(options.record));
else await compare(options.replay ? readRecord(options.record) : await record());
