// Generated objects go to a real Gardener with our webhook behind it, and to `lint`. Both must agree. Unlike the
// recorded verdicts, this has the stored objects, also after edits in the cluster.
import { ONLY_WARNED_OF, UNKNOWN_WITHOUT_SEEDS } from "../support/differential/explanations.js";
import { combined, fieldDifferences, ourFields, pointersOf, servedFields } from "../support/differential/fields.js";
import { Generator } from "../support/differential/generator.js";
import { Landscape } from "../support/differential/landscape.js";
import { countOf, type Trial } from "../support/differential/record.js";
import { replay } from "../support/differential/replay.js";
import { STARTS } from "../support/differential/starts.js";
import { Tally } from "../support/differential/tally.js";
import { PROVIDER_TYPES } from "../support/kubernetes/gardener-binary.js";
import { registerWebhook } from "../support/kubernetes/registered-webhook.js";
import { withGardener } from "../support/kubernetes/with-gardener.js";
import { propertyRuns } from "../support/property-runs.js";

const { numRuns, seed } = propertyRuns({ quick: 400, full: 1000 });
const CREATIONS_PER_ROUND = 150;

withGardener("lint foretells what kubectl apply does", async (t, { apiServer }) => {
  const served = await servedFields(apiServer);
  t.strictSame(fieldDifferences(pointersOf(served)), { onlyTheirs: [], onlyOurs: [] }, "we have the server's fields");

  const generator = new Generator(seed, combined(served, ourFields(PROVIDER_TYPES)), PROVIDER_TYPES);
  const landscape = new Landscape(apiServer, generator, { drifts: true });
  const context = await landscape.prepare(PROVIDER_TYPES);
  await registerWebhook(t, apiServer, ["--enable-providers=aws,gcp,calico,cilium"]);
  await landscape.ready(PROVIDER_TYPES);
  const trials: Trial[] = [];
  for (let round = 0; countOf(trials) < numRuns; round++)
    trials.push(...(await landscape.round(CREATIONS_PER_ROUND, round % 2 === 1)));

  const record = { starts: STARTS, context, trials };
  const againstDumps = new Tally(await replay(record, { flags: [], dumps: landscape.dumps }), ONLY_WARNED_OF);
  t.comment(`seed ${seed}, against dumps:\n${againstDumps.summary()}`);
  t.strictSame(againstDumps.disagreements(), [], "against a dump, lint differs only where the manual says so");
  const { objects, admitted, updates } = againstDumps.counts;
  t.ok(Math.abs(admitted / objects - 0.5) < 0.15, "about half are admitted");
  t.ok(updates > objects / 4, "many are updates");

  // A file cannot show a change that was made in the cluster.
  const inFiles = {
    ...record,
    context: context.filter(({ kind }) => kind !== "Seed"),
    trials: trials.filter(({ id, updates }) => updates && !landscape.drifted.has(id)),
  };
  const againstFiles = new Tally(await replay(inFiles, { flags: [] }), UNKNOWN_WITHOUT_SEEDS);
  t.comment(`against files, without the Seed:\n${againstFiles.summary()}`);
  t.strictSame(againstFiles.disagreements(), [], "and so it does against a file, without the Seed");
});
