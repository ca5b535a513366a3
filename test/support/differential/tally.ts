import { EXPLAINED_PASSES, EXPLAINED_REFUSALS, type Explanations } from "./explanations.js";
import type { Comparison } from "./replay.js";
import { providerOf } from "./starts.js";

const countIn = (counts: Record<string, number>, key: string) => (counts[key] = (counts[key] ?? 0) + 1);

/** The reasons of the side that refuses. Empty if both sides agree. */
function disputedReasons({ error, refusals }: Comparison): string[] {
  if (error === undefined) return refusals.map(({ rule, field, message }) => `${rule} ${field}: ${message}`);
  return refusals.length === 0 ? error.split("\n") : [];
}

/** A reason without its values, so that like disagreements stand together. */
const causeOf = (reason: string) =>
  reason
    .replace(/admission webhook "\w+\.admission-(\w+)\S+ denied the request/, "$1")
    .replace(/^\S+ "[^"]*" is \w+: /, "")
    .replace(/"[^"]*"|\{.*\}|\d+/g, "_")
    .slice(0, 150);

export function describe(comparison: Comparison): string {
  const { id, trial, update } = comparison;
  const way = trial.isServerSide ? "server-side" : "client-side";
  const lines = [
    `${id} from "${trial.start}": ${JSON.stringify(trial.edits)}`,
    ...(update && trial.users ? [`used by ${JSON.stringify(trial.users.map(({ edits }) => edits[0]))}`] : []),
    ...(update ? [`updated ${way}: ${JSON.stringify(update.edits)}`] : []),
    ...disputedReasons(comparison),
  ];
  return lines.join("\n    ");
}

/** Counts where upstream and `lint` agree, and keeps the cases where they do not. */
export class Tally {
  readonly counts: Record<string, number> = {};
  readonly explained: Record<string, number> = {};
  readonly refusalsByRule: Record<string, number> = {};
  /** By the direction and the cause. */
  readonly unexplained = new Map<string, Comparison[]>();

  /** `further` explains disagreements in either direction. */
  constructor(
    comparisons: Comparison[],
    private readonly further: Explanations = {},
  ) {
    for (const comparison of comparisons) this.add(comparison);
  }

  /** Each cause, with its first `examples` cases. */
  disagreements(examples = Infinity): string[] {
    return [...this.unexplained]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([cause, cases]) => [`${cause} (${cases.length})`, ...cases.slice(0, examples).map(describe)].join("\n  "));
  }

  summary(): string {
    const rows = [...Object.entries(this.counts), ...Object.entries(this.explained)];
    return rows.map(([name, count]) => `${String(count).padStart(6)}  ${name}`).join("\n");
  }

  private add(comparison: Comparison): void {
    const { trial, update, object, error, refusals } = comparison;
    for (const name of ["objects", providerOf(trial.start), object.kind]) countIn(this.counts, name);
    if (update) countIn(this.counts, "updates");
    if (error === undefined) countIn(this.counts, "admitted");
    else if (error.includes("denied the request")) countIn(this.counts, "refused by a webhook");
    for (const rule of new Set(refusals.map(({ rule }) => rule))) countIn(this.refusalsByRule, rule);

    const reasons = disputedReasons(comparison);
    if (reasons.length === 0) return;
    const direction = error ? "wrong pass" : "wrong refusal";
    const known = { ...(error ? EXPLAINED_PASSES : EXPLAINED_REFUSALS), ...this.further };
    const names = reasons.map((text) =>
      Object.keys(known).find((name) => known[name].reason.test(text) && (known[name].when?.(comparison) ?? true)),
    );
    const open = names.indexOf(undefined);
    if (open < 0) return void countIn(this.explained, names[0]!);
    countIn(this.counts, direction);
    const cause = `${direction}, ${object.kind}: ${causeOf(reasons[open])}`;
    this.unexplained.set(cause, [...(this.unexplained.get(cause) ?? []), comparison]);
  }
}
