// Runs the rules of every kind that claims an object, and joins their findings.
import type { Pass, Work } from "./batch.js";
import type { Default, Write } from "./defaults.js";
import { Disclosure } from "./disclosure.js";
import { Faults } from "./faults.js";
import { FieldPath } from "./field-path.js";
import { allowedBecause, type Finding } from "./finding.js";
import { sameJson } from "./json.js";
import { judge, judgeAsServer, judgeUpdate, Reported, type ActiveRule, type Case } from "./judge.js";
import type { Kind, View } from "./kind.js";
import { isBeingDeleted, isDump, type KubeObject } from "./kube-object.js";
import { MAX_FINDINGS } from "./limits.js";
import { lazy } from "./memoize.js";
import { comparableTo } from "./ratchet.js";
import { asUpdateOfItself, readBothAs, readViews, withServerDefaults, type Sides, type Views } from "./reading.js";
import { schemaRuleOf, type OrdinaryRule, type ServerRule } from "./rule.js";

/** The rules and defaults of one kind. */
export interface Handling {
  readonly kind: Kind;
  /** False until its provider is enabled. It then only warns, and only about objects that another kind judges. */
  readonly isEnabled: boolean;
  readonly rules: readonly ActiveRule<OrdinaryRule>[];
  readonly serverRules: readonly ActiveRule<ServerRule>[];
  readonly defaults: Readonly<Record<Write, readonly Default[]>>;
  readonly serverDefaults: readonly Default[];
}

/** The objects exactly as they were sent. */
interface Sent {
  readonly object: KubeObject;
  readonly oldObject?: KubeObject | undefined;
  readonly written?: KubeObject | undefined;
  readonly oldWritten?: KubeObject | undefined;
}

/** Always a refusal: no level, exemption or old object changes it. */
export function pastLimit({ provider }: Kind, at: FieldPath, message: string): Finding {
  const place = { field: at.toString(), path: [...at.segments] };
  return { rule: schemaRuleOf(provider), level: "deny", reason: "FieldValueInvalid", message, ...place };
}

function tooManyFaults({ kind, view, disclosure }: Case): Finding {
  const [first] = view.faults.all;
  const example = first ? `; the first is at ${first.path.toString()}: ${disclosure().fault(first)}` : "";
  return pastLimit(kind, FieldPath.of("spec"), `more than ${MAX_FINDINGS} fields do not fit the schema${example}`);
}

/** Stops once there are more findings than the limit. */
function passOf<A extends ActiveRule>(
  rules: readonly A[],
  subject: Case,
  findings: Finding[],
  run: (active: A) => void,
): Pass<A> {
  const { isIncomplete } = subject.view.faults;
  if (isIncomplete) findings.push(tooManyFaults(subject));
  return {
    rules: isIncomplete ? [] : rules,
    run(active) {
      if (findings.length <= MAX_FINDINGS) run(active);
    },
  };
}

function caseOf(kind: Kind, { view, old }: Views<View>, sent: KubeObject, earlier: Case["earlier"] = () => old): Case {
  const comparableOld = old && !view.faults.isIncomplete ? comparableTo(kind, view, old) : undefined;
  const { now, printable } = view.circumstances;
  const disclosure = lazy(() => new Disclosure(printable, sent, old?.received as KubeObject | undefined));
  return { kind, sent, view, old, comparableOld, earlier, now, disclosure };
}

function earlierIn({ earlier }: Sides, { kind, defaults }: Handling): Case["earlier"] | undefined {
  return earlier && lazy(() => readViews(kind, defaults.object, earlier()).old);
}

/** Gives the object's faults as that kind, unless it has no rule that needed them. */
export function* runRules(handling: Handling, sides: Sides, sent: Sent, findings: Finding[]): Work<Faults | undefined> {
  const { kind, rules, defaults } = handling;
  if (rules.length === 0) return undefined;
  const subject = caseOf(kind, readViews(kind, defaults.object, sides), sent.object, earlierIn(sides, handling));
  yield passOf(rules, subject, findings, (active) => {
    judge(active, subject, findings);
  });
  return subject.view.faults;
}

function* runRulesAcrossProviders(
  { kind, rules, defaults }: Handling,
  sides: Sides,
  sent: Sent,
  findings: Finding[],
): Work<void> {
  const subject = caseOf(kind, readBothAs(kind, defaults.object, sides), sent.object);
  yield passOf(rules, subject, findings, (active) => {
    if (active.rule.acrossProviders) judgeUpdate(active, subject, findings);
  });
}

function dropSchemaFindings({ provider }: Kind, replacements: readonly Finding[], findings: Finding[]): void {
  const fields = new Set(replacements.map(({ field }) => field));
  const kept = findings.filter(({ rule, field }) => !fields.has(field) || rule !== schemaRuleOf(provider));
  findings.splice(0, findings.length, ...kept);
}

function* runServerRules(handling: Handling, sides: Sides, sent: Sent, findings: Finding[]): Work<void> {
  const { kind, serverRules, defaults } = handling;
  if (serverRules.length === 0) return;
  const { object, oldObject, written, oldWritten } = sent;
  // A dump exists already, so the checks that the server makes only at creation do not apply to it.
  const isOwnOldObject = !oldObject && isDump(object);
  if (isOwnOldObject && isBeingDeleted(object)) return;
  const views = readViews(kind, defaults.object, isOwnOldObject ? asUpdateOfItself(sides.side) : sides);
  const subject = caseOf(kind, views, object, isOwnOldObject ? () => undefined : earlierIn(sides, handling));
  const isUnchanged = isOwnOldObject || sameJson(object, oldObject) || (!!oldWritten && sameJson(written, oldWritten));
  const reported = new Reported(findings);
  yield passOf(serverRules, subject, findings, (active) => {
    const start = findings.length;
    judgeAsServer(active, subject, isUnchanged, reported, findings);
    if (findings.length > start && active.rule.extendsSchemaRule)
      dropSchemaFindings(kind, findings.slice(start), findings);
  });
}

function afterDefaults(handlings: readonly Handling[], start: Sides): Sides {
  const writers = handlings.filter(({ defaults }) => defaults.object.length > 0);
  const sides = writers.reduce((each, { kind, defaults }) => withServerDefaults(kind, defaults.object, each), start);
  return { side: sides.side, oldSide: sides.oldSide, earlier: start.earlier };
}

/** `moves` are the kinds that an update moves the object into or out of. */
export function* runAllRules(
  handlings: readonly Handling[],
  moves: readonly Handling[],
  sides: Sides,
  sent: Sent,
): Work<Finding[]> {
  const findings: Finding[] = [];
  const warnings: Finding[] = [];
  const withServerRules: Handling[] = [];
  for (const handling of handlings) {
    const faults = yield* runRules(handling, sides, sent, handling.isEnabled ? findings : warnings);
    // Without a fault, such rules find nothing, and the object need not be read again.
    const findsNothing = faults === Faults.none && handling.serverRules.every(({ rule }) => rule.extendsSchemaRule);
    if (!findsNothing) withServerRules.push(handling);
  }
  for (const handling of moves) yield* runRulesAcrossProviders(handling, sides, sent, findings);
  for (const handling of withServerRules) {
    const seen = handling.kind.seesOtherKindsDefaults ? afterDefaults(handlings, sides) : sides;
    yield* runServerRules(handling, seen, sent, findings);
  }
  // Not even their number may refuse the object.
  for (const finding of warnings) {
    if (findings.length < MAX_FINDINGS) findings.push(allowedBecause(finding, "allowed until its provider is enabled"));
  }
  return findings;
}
