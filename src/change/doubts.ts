// What could not be read on one side or both, and whether the change touches it.
import { resolve } from "node:path";
import { childOf, isList, isObject, sameJson, type Segment } from "../engine/json.js";
import { namespaceOf } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { show } from "../engine/wording.js";
import type { Problem } from "../input/source.js";
import { DEPLOYER_TEXT } from "../repository/gitops/deployer.js";
import { locatedAt, locatedWith, type Located } from "../repository/located.js";
import type { Doubt, SourceReading } from "../repository/source.js";
import type { Unread } from "./change.js";
import type { SourcePair } from "./pair-sources.js";
import type { Side, Sides } from "./sides.js";

function pathOfFirstDifference(one: unknown, other: unknown): Segment[] {
  const keys = isList(one) ? [...one.keys()] : isObject(one) ? Object.keys(one) : [];
  const key =
    other === undefined ? undefined : keys.find((each) => !sameJson(childOf(one, each), childOf(other, each)));
  return key === undefined ? [] : [key, ...pathOfFirstDifference(childOf(one, key), childOf(other, key))];
}

/** The file that supplies the first value in which `one` differs. */
export function fileOfDifference(one: Located, other: unknown): string {
  return one.positionOf(pathOfFirstDifference(one.value, other)).file;
}

/** Everything that goes into a source. */
function contentOf({ source }: SourceReading, { tree }: Side): Located {
  const [anchor = tree.root] = source.anchors ?? [];
  const start = source.deployment?.by ?? { value: null, positionOf: () => tree.startOf(anchor) };
  const files = Array.from(
    source.build.inputs,
    (name) => [name, { value: tree.contentIdOf(name), positionOf: () => tree.startOf(name) }] as const,
  );
  const variables = { ...start, value: [...(source.variables ?? [])] };
  return locatedWith([locatedWith(new Map(files), start), locatedAt(start, "spec"), variables], start);
}

/** Whether a source, or one file of plain ones, names our kinds or something that could deploy them. */
function speaksOfOurs({ source: { build } }: SourceReading, { tree, reader }: Side, file = ""): boolean {
  return [reader.setting.kinds.named, DEPLOYER_TEXT].some(
    (pattern) => build.mentions?.(pattern) ?? pattern.test(tree.text(resolve(file))?.text ?? ""),
  );
}

export function brokenAtBase({ file, position }: Problem): Unread {
  const where = position ? ` (line ${position.line})` : "";
  const advice = 'compare with the last good commit, or check it yourself and exempt "input/unread"';
  return { file, reason: `it was broken before the change${where}, so its earlier objects are not known; ${advice}` };
}

export class Doubts {
  readonly unread: Unread[] = [];
  /** Those that fail nothing. */
  readonly counted: (Unread & { readonly hasSign: boolean })[] = [];
  /** Input that is unusable after the change. */
  readonly problems: Problem[] = [];
  /** Renders that failed, and without which there is no verdict. */
  readonly failures: string[] = [];
  /** Whether the change touches a doubt that some object could give a sign of our kinds. */
  mayLackSign = false;
  private readonly namespaces: Set<string>;

  /** `readings` are those of both sides. */
  constructor(
    private readonly sides: Sides,
    readings: readonly SourceReading[],
  ) {
    const { kinds } = sides.now.reader.setting;
    const objects = readings.some(({ doubts }) => doubts.length > 0)
      ? readings.flatMap(({ manifests }) => manifests)
      : [];
    this.namespaces = new Set(
      objects.flatMap(({ object }) =>
        kinds.includes(object) && childOf(object.metadata, "namespace") ? namespaceOf(object) : [],
      ),
    );
  }

  addSource(pair: SourcePair): void {
    const { now, before } = pair;
    if (
      ![now, before].some(
        (each) => each && (each.failure !== undefined || each.doubts.length + each.problems.length > 0),
      )
    )
      return;
    const base = this.sides.before;
    const isChanged =
      !now || !before || !base || !sameJson(contentOf(now, this.sides.now).value, contentOf(before, base).value);
    this.addProblems(pair, isChanged);
    this.compare(
      now && [...now.doubts, ...this.failureOf(now, before, this.sides.now, isChanged)],
      before && base && [...before.doubts, ...this.failureOf(before, now, base, false)],
    );
  }

  /** The doubts of one source or file on each side that has it. */
  compare(now: readonly Doubt[] | undefined, before: readonly Doubt[] | undefined): void {
    const [after, earlier] = [now, before].map((doubts) => groupBy(doubts ?? [], ({ reason }) => reason));
    for (const [reason, [first]] of groupBy([...(now ?? []), ...(before ?? [])], (doubt) => doubt.reason)) {
      const [is = [], was = []] = [after?.get(reason), earlier?.get(reason)];
      if (!first || (first.type === "fault" && is.length === 0)) continue;
      const [one, other] = [is, was].map((doubts) =>
        locatedWith(
          doubts.map(({ about }) => about),
          first.about,
        ),
      ) as [Located, Located];
      const isComparable = this.sides.before !== undefined && (first.type !== "edit" || (now && before));
      const isTouched = isComparable ? !sameJson(one.value, other.value) : first.type === "fault";
      const hasSign = [...is, ...was].some(({ sign }) =>
        typeof sign === "boolean" ? sign : this.namespaces.has(sign.namespace),
      );
      const file = fileOfDifference(one, isTouched && was.length > 0 ? other.value : undefined);
      if (this.isExcluded(file)) continue;
      this.mayLackSign ||= isTouched && !hasSign && [...is, ...was].some(({ sign }) => sign !== false);
      if (isTouched && hasSign) this.unread.push({ file, reason });
      else if (is.length > 0 && (hasSign || first.type !== "edit")) this.counted.push({ file, reason, hasSign });
    }
  }

  private isExcluded(file: string): boolean {
    return this.sides.now.reader.setting.isExcluded(resolve(file));
  }

  /** A failed render is a doubt, unless the source plainly matters. */
  private failureOf(reading: SourceReading, twin: SourceReading | undefined, side: Side, isChanged: boolean): Doubt[] {
    const { source, failure } = reading;
    if (failure === undefined) return [];
    const [about, sign, isNow] = [contentOf(reading, side), speaksOfOurs(reading, side), side === this.sides.now];
    const lacksInput = isNow && source.build.lacks !== undefined && (sign || (isChanged && !!this.sides.before));
    const isSuspect = (lacksInput || (sign && !this.sides.before)) && !this.isExcluded(about.positionOf([]).file);
    if (source.isListed || twin?.leadsToOurs || isSuspect) {
      const advice = source.isListed || twin?.leadsToOurs ? "" : "; mend it, or exclude it";
      this.failures.push(`${isNow ? "" : "at the base, "}source ${source.name}: ${failure}${advice}`);
    }
    const reason = `source ${show(source.name)} does not render on one side of the change or both; mend it, or exclude it`;
    return [{ about, reason, sign }];
  }

  private addProblems({ now, before }: SourcePair, isChanged: boolean): void {
    const { now: today, before: base } = this.sides;
    const brokenBefore = new Map(before?.problems.map((problem) => [resolve(problem.file), problem]));
    for (const problem of now?.problems ?? []) {
      if (
        !now?.source.isListed &&
        now &&
        !speaksOfOurs(now, today, problem.file) &&
        !today.tree.leadsOutside(resolve(problem.file))
      )
        continue;
      if (now?.source.isListed || isChanged) this.problems.push(problem);
      else this.counted.push({ file: problem.file, reason: problem.message, hasSign: true });
    }
    for (const { file } of now?.problems ?? []) brokenBefore.delete(resolve(file));
    for (const problem of brokenBefore.values()) {
      if (before && base && speaksOfOurs(before, base, problem.file)) this.unread.push(brokenAtBase(problem));
    }
  }
}
