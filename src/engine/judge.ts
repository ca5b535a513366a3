// Turns one rule's violations into findings.
import { placeholder } from "./command-rules.js";
import type { Disclosure } from "./disclosure.js";
import type { Finding } from "./finding.js";
import { isList, valueAt } from "./json.js";
import type { Kind, View } from "./kind.js";
import type { KubeObject } from "./kube-object.js";
import { MAX_FINDINGS } from "./limits.js";
import { lazy } from "./memoize.js";
import { placeholderMessage } from "./placeholder.js";
import { Precedents } from "./ratchet.js";
import type { OrdinaryRule, Rule, ServerRule, Violation } from "./rule.js";
import { coverageOf, rulingOn, targetOf, type RuleSetting } from "./ruling.js";
import { show } from "./wording.js";

/** A rule that is switched on, with its level and exemptions from the policy. */
export interface ActiveRule<R extends Rule = Rule> extends RuleSetting {
  readonly rule: R;
  /** With it, the refusal of a value that holds a placeholder is reported as `yaml/placeholder`. */
  readonly placeholderSetting: RuleSetting | undefined;
}

/** One request, read as one kind. */
export interface Case {
  readonly kind: Kind;
  readonly sent: KubeObject;
  readonly view: View;
  /** Absent on a create, and when the old object got no rules. */
  readonly old: View | undefined;
  readonly comparableOld: View | undefined;
  /** The old object among the related objects before the change. It is `old` if those are not known. */
  readonly earlier: () => View | undefined;
  readonly now: () => Date;
  readonly disclosure: () => Disclosure;
}

interface Judged {
  readonly violation: Violation;
  readonly reason?: Finding["reason"];
  readonly whyAllowed?: string | undefined;
  /** Whether the earlier state had it too. */
  readonly isOld?: () => boolean;
}

const NONE: readonly Violation[] = [];

/** Drops the violations that depend on a value of the wrong type. */
function reportable(rule: Rule, { faults }: View, violations: Iterable<Violation> | undefined): readonly Violation[] {
  if (!violations || (isList(violations) && violations.length === 0)) return NONE;
  let kept: Violation[] | undefined;
  for (const violation of violations) {
    const hidden = faults.hide(violation.path) || violation.needs?.some((path) => faults.touch(path));
    if (hidden && !rule.reportsFaults) continue;
    // One more than the limit is enough for the engine to refuse the object.
    if ((kept ??= []).push(violation) > MAX_FINDINGS) break;
  }
  return kept ?? NONE;
}

function addFinding(active: ActiveRule, subject: Case, judged: Judged, findings: Finding[]): void {
  const { kind, sent, now } = subject;
  const { violation, reason = reasonOf(subject, violation), whyAllowed, isOld } = judged;
  const { path, warnOnly, remedy } = violation;
  const target = targetOf(sent, kind.resource);
  const coverage = coverageOf(active, target, now);
  const add = (rule: string, ruling: ReturnType<typeof rulingOn>): void => {
    if (!ruling) return;
    const finding = {
      rule,
      field: path.toString(),
      path: [...path.segments],
      reason,
      ...ruling,
      ...(remedy && { remedy }),
    };
    findings.push(ruling.level === "warn" && isOld?.() ? { ...finding, tolerated: true } : finding);
  };
  const refusesValue = active.level === "deny" && !warnOnly && !coverage.exemption && !violation.isUnknownKey;
  const setting = refusesValue ? active.placeholderSetting : undefined;
  const mayShow = (text: string): boolean => subject.disclosure().shows(path.segments, text);
  const message = setting && placeholderMessage(valueAt(sent, path.segments), mayShow);
  if (message) add(placeholder.id, rulingOn({ message, whyAllowed }, setting, coverageOf(setting, target, now)));
  else
    add(active.rule.id, rulingOn({ message: disclosed(subject, violation), warnOnly, whyAllowed }, active, coverage));
}

function disclosed({ disclosure }: Case, violation: Violation): string {
  return violation.describe?.(disclosure()) ?? disclosure().message(violation);
}

function reasonOf({ sent }: Case, { path }: Violation): Finding["reason"] {
  return (valueAt(sent, path.segments) ?? undefined) === undefined ? "FieldValueRequired" : "FieldValueInvalid";
}

/** A server rule also gets the old object, which is here the object itself. */
function precedentsIn(rule: Rule, old: View | undefined): Precedents | undefined {
  return (
    old && new Precedents(old, reportable(rule, old, rule.isServerRule ? rule.check?.(old, old) : rule.check?.(old)))
  );
}

/** Upstream may have added a field that takes the place of one which a rule misses in the same map. */
function whyNotMissed(rule: OrdinaryRule, { object, faults }: View, violation: Violation): string | undefined {
  if (faults.newer.length === 0 || rule.isOwnRule || rule.reportsFaults) return undefined;
  const missed = violation.misses ?? violation.path;
  let map = missed;
  while (map.parent && valueAt(object, map.segments) === undefined) map = map.parent;
  const field = map === missed ? undefined : faults.newerIn(map);
  return field && `allowed because the unknown field ${show(field.path.last)} may take its place`;
}

function judgeObject(active: ActiveRule<OrdinaryRule>, subject: Case, findings: Finding[]): void {
  const { rule } = active;
  const { kind, view, old } = subject;
  const violations = reportable(rule, view, rule.check?.(view));
  if (violations.length === 0) return;

  const isAfterCreation = view.circumstances.isUpdate && rule.createOnly?.includes(kind);
  // An object with too many findings is refused whatever the old one had.
  const mayRefuse = active.level === "deny" && !isAfterCreation && findings.length + violations.length <= MAX_FINDINGS;
  const precedents = mayRefuse ? precedentsIn(rule, old) : undefined;
  const earlier = lazy(() => precedentsIn(rule, subject.earlier()));
  for (const violation of violations) {
    const isExcused = precedents?.excuse(view, violation) ?? false;
    let whyAllowed: string | undefined;
    if (isAfterCreation) whyAllowed = "refused only at creation";
    else if (isExcused) whyAllowed = "allowed because the stored object already has this value";
    else whyAllowed = whyNotMissed(rule, view, violation);
    const isOld = (): boolean =>
      precedents && subject.earlier() === old ? isExcused : (earlier()?.excuse(view, violation) ?? false);
    addFinding(active, subject, { violation, whyAllowed, isOld }, findings);
  }
}

export function judgeUpdate(active: ActiveRule, subject: Case, findings: Finding[]): void {
  const { rule } = active;
  const { view, comparableOld } = subject;
  if (!rule.checkUpdate || !comparableOld) return;
  for (const violation of reportable(rule, view, rule.checkUpdate(view, comparableOld))) {
    addFinding(active, subject, { violation, reason: "FieldValueForbidden" }, findings);
  }
}

export function judge(active: ActiveRule<OrdinaryRule>, subject: Case, findings: Finding[]): void {
  if (active.rule.check) judgeObject(active, subject, findings);
  judgeUpdate(active, subject, findings);
}

/** The providers' findings, which a server rule does not repeat. */
export class Reported {
  private readonly refused = new Set<string>();
  private readonly warned = new Set<string>();

  constructor(findings: readonly Finding[]) {
    for (const { level, field, reason } of findings) {
      // A warning about an update says what it does to machines, and not that the value is wrong.
      if (level === "deny") this.refused.add(field);
      else if (reason !== "FieldValueForbidden") this.warned.add(field);
    }
  }

  covers({ path, sameAs = [], warnOnly }: Violation): boolean {
    const fields = [path, ...sameAs].map(String);
    return fields.some((field) => this.refused.has(field) || (warnOnly === true && this.warned.has(field)));
  }
}

/** The server tolerates no old violation in a write. An unchanged object is not written, so it only gets warnings. */
export function judgeAsServer(
  active: ActiveRule<ServerRule>,
  subject: Case,
  isUnchanged: boolean,
  reported: Reported,
  findings: Finding[],
): void {
  const { rule } = active;
  const { view, comparableOld } = subject;
  const found = reportable(rule, view, rule.check?.(view, comparableOld));
  const hasChanged = comparableOld !== undefined && comparableOld !== view;
  const forbidden = hasChanged ? reportable(rule, view, rule.checkUpdate?.(view, comparableOld)) : NONE;
  if (found.length + forbidden.length === 0) return;

  const earlier = lazy(() => precedentsIn(rule, subject.earlier()));
  const add = (violations: readonly Violation[], reason?: Finding["reason"]): void => {
    for (const violation of violations) {
      if (reported.covers(violation)) continue;
      const isSpared = isUnchanged && !violation.refusesUnchanged;
      const whyAllowed = isSpared ? "the object is unchanged; the cluster will refuse its next update" : undefined;
      const isOld = (): boolean => earlier()?.excuse(view, violation) ?? false;
      addFinding(active, subject, { violation, reason, whyAllowed, isOld }, findings);
    }
  };
  add(found);
  add(forbidden, "FieldValueForbidden");
}
