import { PROVIDER_ROLE, type EmbeddedConfig } from "../engine/embedded-config.js";
import { isRefusal, newFirst, type Finding } from "../engine/finding.js";
import { stringAt, type Segment } from "../engine/json.js";
import { labelOfObject, referenceTo, type KubeObject, type ObjectReference } from "../engine/kube-object.js";
import type { Rule } from "../engine/rule.js";
import { showAll } from "../engine/wording.js";
import type { Position, Problem } from "../input/source.js";
import type { Unread } from "./unread.js";

/** What may be quoted of a source line, on each side of a position. */
export interface Excerpt {
  readonly before: string;
  readonly after: string;
}

/** A field of a manifest. */
export interface WrittenField {
  readonly object: object;
  readonly path: readonly Segment[];
}

export interface PlacedFinding extends Pick<Finding, "rule" | "level" | "field" | "message" | "tolerated" | "remedy"> {
  /** Absent for an object that came from a cluster. */
  readonly position?: Position | undefined;
  /** Formats print this, and never the position's line, which may hold a secret. */
  readonly excerpt?: Excerpt;
  /** For a format that offers edits. */
  readonly writtenField?: () => WrittenField | undefined;
}

/** What was found in one object. */
export interface Verdict {
  readonly object: ObjectReference;
  readonly file: string | undefined;
  readonly findings: readonly PlacedFinding[];
}

/** Each of these counts objects. One with a refusal and a warning is both denied and warned. */
export interface Summary {
  checked: number;
  updates: number;
  skipped: number;
  denied: number;
  warned: number;
  /** Checked objects with embedded configs that we do not know. Absent if there are none. */
  partlyChecked?: number;
  partlyCheckedProviders?: string[];
  /** The types of those configs by role, such as `{ extension: ["shoot-dns-service"] }`. */
  partlyCheckedConfigs?: Record<string, string[]>;
  /** Counts the parts of the repository that cannot be read, and fail nothing. Absent if there are none. */
  notRead?: number;
  /** Counts the findings that `check` leaves out, because the earlier state had them too. */
  oldFindings?: number;
}

export type RuleDescription = Pick<Rule, "id" | "summary" | "why" | "fix">;

/** More to print before the summary, in the formats that have a place for it. */
export interface Appendix {
  readonly text: string;
  readonly json: Readonly<Record<string, unknown>>;
}

/** What a format needs besides the report. */
export interface Presentation {
  readonly rules: readonly RuleDescription[];
  readonly version: string;
  readonly colour: boolean;
  readonly warningsFail: boolean;
  /** The folder that the CI system expects paths to start from. */
  readonly workspace?: string | undefined;
}

/** Gives the output piece by piece, since a fleet's findings need not fit in one string. */
export type Format = (report: Report, presentation: Presentation) => Iterable<string>;

/** `spec.region: the message [rule id]`. */
export function describeFinding({ field, message, rule }: PlacedFinding): string {
  return `${field}: ${message} [${rule}]`;
}

/** Undefined if every checked object was checked in full. */
export function describePartlyChecked({ partlyChecked, partlyCheckedConfigs = {} }: Summary): string | undefined {
  if (!partlyChecked) return undefined;
  const names = Object.entries(partlyCheckedConfigs).map(
    ([role, types]) => `the ${role} configs of ${showAll(types.toSorted())}`,
  );
  return `${partlyChecked} partly checked (${names.join(" and ")} were not checked)`;
}

/** The outcome of a run. It keeps no objects, so its memory grows only with the findings. */
export class Report {
  readonly summary: Summary = { checked: 0, updates: 0, skipped: 0, denied: 0, warned: 0 };
  readonly verdicts: Verdict[] = [];
  readonly skippedKinds = new Map<string, number>();
  /** Input that could not be read. */
  readonly problems: Problem[] = [];
  /** Absent where there is no change to account for. */
  unread: readonly Unread[] | undefined;
  /** The file of the first partly checked object. */
  partlyCheckedFile: string | undefined;
  private readonly uncheckedNames = new Set<string>();
  appendix: Appendix = { text: "", json: {} };

  /** How many tolerated findings `onlyNew` has left out. */
  leftOut = 0;

  /** `listsPassed` keeps a verdict for an object without findings too. */
  constructor(
    private readonly listsPassed = false,
    private readonly onlyNew = false,
  ) {}

  add(
    object: KubeObject,
    found: readonly PlacedFinding[],
    origin: { file?: string; isUpdate?: boolean; unchecked?: readonly EmbeddedConfig[] } = {},
  ): void {
    const { summary } = this;
    const findings = this.onlyNew ? found.filter(({ tolerated }) => !tolerated) : found.toSorted(newFirst);
    this.leftOut += found.length - findings.length;
    summary.checked++;
    if (origin.isUpdate) summary.updates++;
    if (origin.unchecked?.length) this.addPartlyChecked(origin.unchecked, origin.file);
    if (findings.some(isRefusal)) summary.denied++;
    if (!findings.every(isRefusal)) summary.warned++;
    if (findings.length === 0 && !this.listsPassed) return;
    const reference = referenceTo(object);
    reference.name ||= stringAt(object, ["metadata", "generateName"]) ?? "";
    this.verdicts.push({ object: reference, file: origin.file, findings });
  }

  private addPartlyChecked(unchecked: readonly EmbeddedConfig[], file: string | undefined): void {
    const { summary, uncheckedNames } = this;
    summary.partlyChecked = (summary.partlyChecked ?? 0) + 1;
    this.partlyCheckedFile ??= file;
    const byRole = (summary.partlyCheckedConfigs ??= {});
    for (const { role, type } of unchecked) {
      if (!uncheckedNames.has(`${role}/${type}`)) (byRole[role] ??= []).push(type);
      uncheckedNames.add(`${role}/${type}`);
    }
    summary.partlyCheckedProviders = byRole[PROVIDER_ROLE] ?? [];
  }

  /** Notes that an object has no verdict, because a rule threw. */
  addFailure(object: KubeObject, { message }: Error, place: Omit<Problem, "message">): void {
    this.problems.push({ ...place, message: `${labelOfObject(referenceTo(object))} was not checked: ${message}` });
  }

  /** Counts an object that is not ours. */
  skip(kind: string): void {
    this.summary.skipped++;
    this.skippedKinds.set(kind, (this.skippedKinds.get(kind) ?? 0) + 1);
  }

  /** A copy without some warnings. */
  without(isLeftOut: (finding: PlacedFinding) => boolean): Report {
    const verdicts = this.verdicts.map((each) => ({
      ...each,
      findings: each.findings.filter((finding) => !isLeftOut(finding)),
    }));
    const warned = verdicts.filter(({ findings }) => !findings.every(isRefusal)).length;
    return Object.assign(new Report(), this, { verdicts, summary: { ...this.summary, warned } });
  }

  /** The new ones first. */
  *findings(): Generator<[finding: PlacedFinding, object: ObjectReference]> {
    for (const tolerated of [undefined, true]) {
      for (const { object, findings } of this.verdicts) {
        for (const finding of findings) if (finding.tolerated === tolerated) yield [finding, object];
      }
    }
  }
}
