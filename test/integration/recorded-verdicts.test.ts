// Replays what `npm run upstream` has recorded. It needs no server, but is too slow for the quick suite.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UPSTREAM_RELEASES } from "../../src/providers/provider-releases.js";
import { EXPLAINED_PASSES, EXPLAINED_REFUSALS } from "../support/differential/explanations.js";
import { fieldDifferences } from "../support/differential/fields.js";
import { readRecord } from "../support/differential/record.js";
import { replay } from "../support/differential/replay.js";
import { Tally } from "../support/differential/tally.js";
import { ROOT } from "../support/examples.js";
import { PROVIDER_TYPES } from "../support/kubernetes/gardener-binary.js";
import { serverTest } from "../support/server-test.js";

serverTest("lint gives upstream's recorded verdicts", false, async (t) => {
  const record = readRecord();
  const followed = ["gardener", ...PROVIDER_TYPES].map((upstream) => [upstream, UPSTREAM_RELEASES[upstream].version]);
  t.strictSame(record.releases, Object.fromEntries(followed), "if not, run npm run upstream");
  t.strictSame(fieldDifferences(record.fields), { onlyTheirs: [], onlyOurs: [] }, "we have upstream's fields");

  const tally = new Tally(await replay(record, { flags: ["--preset=upstream"] }));
  t.comment(tally.summary());
  t.strictSame(tally.disagreements(3), [], "every disagreement is explained");
  const { objects, CloudProfile, NamespacedCloudProfile } = tally.counts;
  t.ok(
    objects >= 10_000 && CloudProfile + NamespacedCloudProfile >= objects / 5,
    "of 10,000 objects, a fifth profiles",
  );

  const manual = readFileSync(join(ROOT, "docs/gardener.md"), "utf8");
  for (const name of Object.keys({ ...EXPLAINED_PASSES, ...EXPLAINED_REFUSALS })) {
    const row = manual.split("\n").find((line) => line.startsWith(`| ${name}`));
    t.match(row, new RegExp(`\\| +${tally.explained[name] ?? 0} \\|$`), `the manual counts: ${name}`);
  }
});
