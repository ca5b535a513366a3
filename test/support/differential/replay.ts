// Gives the objects of a record to `lint`.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isRefusal } from "../../../src/engine/finding.js";
import type { KubeObject } from "../../../src/engine/kube-object.js";
import { runInProcess } from "../cli.js";
import { scratchFolder } from "../kubernetes/processes.js";
import { saveEach } from "./landscape.js";
import { objectOf, type Trial, type VerdictRecord } from "./record.js";

const TRIALS_PER_RUN = 1000;

export interface Finding {
  rule: string;
  field: string;
  message: string;
}

/** Both verdicts on one object. */
export interface Comparison {
  /** The trial's id; for an update also its number, as in "s00a1.2". */
  id: string;
  trial: Trial;
  update?: NonNullable<Trial["updates"]>[number];
  object: KubeObject;
  /** Upstream's reasons. Undefined if it admitted the object. */
  error: string | undefined;
  refusals: Finding[];
  warnings: Finding[];
}

export interface ReplayOptions {
  flags: string[];
  /** The earlier state of each updated object, by its id. Otherwise that is its manifest, as with `--base`. */
  dumps?: Map<string, KubeObject>;
}

export async function replay(
  { starts, context, trials }: Pick<VerdictRecord, "starts" | "context" | "trials">,
  { flags, dumps }: ReplayOptions,
): Promise<Comparison[]> {
  const scratch = scratchFolder();
  const comparisons: Comparison[] = [];

  function save(name: string, items: KubeObject[]): string {
    writeFileSync(join(scratch.path, name), JSON.stringify({ apiVersion: "v1", kind: "List", items }));
    return join(scratch.path, name);
  }

  async function lint(cases: Omit<Comparison, "refusals" | "warnings">[], more: string[]): Promise<void> {
    if (cases.length === 0) return;
    const folder = saveEach(
      scratch.path,
      cases.map(({ object }) => object),
    );
    const { status, stdout, stderr } = await runInProcess(["lint", folder, "--format=json", ...flags, ...more]);
    if (status > 1) throw new Error(`lint failed: ${stderr}`);
    const found = cases.map((each) => ({ ...each, refusals: [], warnings: [] }));
    for (const finding of JSON.parse(stdout).findings) {
      const comparison = found[parseInt(basename(finding.file))];
      if (!comparison) throw new Error(`lint reported ${finding.file}: ${finding.message}`);
      comparison[isRefusal(finding) ? "refusals" : "warnings"].push(finding);
    }
    comparisons.push(...found);
  }

  try {
    const data = `--data=${save("context.json", context)}`;
    for (let from = 0; from < trials.length; from += TRIALS_PER_RUN) {
      const batch = trials.slice(from, from + TRIALS_PER_RUN);
      const created = batch.map((trial) => ({
        id: trial.id,
        trial,
        object: objectOf(starts, trial),
        error: trial.error,
      }));
      await lint(created, [data]);
      const stored = created.filter(({ trial }) => trial.updates);
      const users = stored.flatMap(({ trial }) => trial.users ?? []).map((user) => objectOf(starts, user));
      const earlier = [
        `--old=${save(
          "old.json",
          stored.map(({ id, object }) => dumps?.get(id) ?? object),
        )}`,
        ...(users.length > 0 ? [`--data=${save("users.json", users)}`] : []),
      ];
      for (const pass of stored[0]?.trial.updates!.keys() ?? []) {
        const updated = stored.map(({ trial }) => {
          const update = trial.updates![pass];
          const object = objectOf(starts, trial, update.edits);
          return { id: `${trial.id}.${pass}`, trial, update, object, error: update.error };
        });
        await lint(updated, [data, ...earlier]);
      }
    }
  } finally {
    scratch.remove();
  }
  return comparisons;
}
