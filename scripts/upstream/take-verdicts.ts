import {
  combined,
  declaredFields,
  ourFields,
  pointersOf,
  servedFields,
} from "../../test/support/differential/fields.js";
import { Generator } from "../../test/support/differential/generator.js";
import { Landscape } from "../../test/support/differential/landscape.js";
import { countOf, type VerdictRecord } from "../../test/support/differential/record.js";
import { STARTS } from "../../test/support/differential/starts.js";
import { binaryOf, sourceOf, type Program } from "../../test/support/kubernetes/gardener-binary.js";
import { startAdmission } from "../../test/support/kubernetes/gardener-providers.js";
import { Gardener } from "../../test/support/kubernetes/gardener.js";
import type { Daemon } from "../../test/support/kubernetes/processes.js";

const CREATIONS_PER_ROUND = 200;
/** kubectl takes several times as long as the server, so only one round in this many is applied client-side. */
const CLIENT_SIDE_EVERY = 9;

/** Runs Gardener with the providers' programs behind it, and sends it at least this many objects. */
export async function takeVerdicts(
  server: Program,
  providers: Program[],
  { objects, seed }: Record<"objects" | "seed", number>,
  onProgress: (record: VerdictRecord) => void,
): Promise<VerdictRecord> {
  const gardener = await Gardener.start(binaryOf(server));
  const daemons: Daemon[] = [];
  try {
    const { apiServer } = gardener;
    for (const program of providers) daemons.push(await startAdmission(program, apiServer));
    const types = providers.map(({ upstream }) => upstream);
    const declared = providers.map((program) => declaredFields(program.upstream, sourceOf(program)));
    const theirs = Object.assign(await servedFields(apiServer), ...declared);
    const landscape = new Landscape(apiServer, new Generator(seed, combined(theirs, ourFields(types)), types));
    const context = await landscape.prepare(types);
    await landscape.ready(types);

    const releases = Object.fromEntries([server, ...providers].map(({ upstream, version }) => [upstream, version]));
    const record: VerdictRecord = { releases, seed, fields: pointersOf(theirs), starts: STARTS, context, trials: [] };
    for (let round = 1; countOf(record.trials) < objects; round++) {
      record.trials.push(...(await landscape.round(CREATIONS_PER_ROUND, round % CLIENT_SIDE_EVERY !== 0)));
      onProgress(record);
    }
    return record;
  } finally {
    await Promise.all([...daemons.map((daemon) => daemon.stop()), gardener.stop()]);
  }
}
