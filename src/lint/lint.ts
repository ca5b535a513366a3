import type { EmbeddedConfig } from "../engine/embedded-config.js";
import { RuleError, type Engine } from "../engine/engine.js";
import { counterpartOf } from "../engine/entry-identity.js";
import { FieldPath } from "../engine/field-path.js";
import type { Finding } from "../engine/finding.js";
import type { Inventory } from "../engine/inventory.js";
import type { Segment } from "../engine/json.js";
import { labelOfObject, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { lazy } from "../engine/memoize.js";
import type { PlacedFinding, Report, RuleDescription, WrittenField } from "../report/report.js";
import type { Change, Changes, GivenObject } from "../change/change.js";
import { blameFor } from "./blame.js";
import { withBorrowers, type WithBorrowers } from "./borrowers.js";
import { duplicateKeyFindings } from "./duplicate-keys.js";
import { quoterOf } from "./excerpt.js";

/** Narrows a report to what a change causes. */
export interface Focus {
  /** Which of the object's unchecked configs to name. */
  unchecked(given: GivenObject, configsOf: (object: KubeObject) => EmbeddedConfig[]): EmbeddedConfig[];
  keeps(given: GivenObject, finding: PlacedFinding): boolean;
}

const EVERYTHING: Focus = { unchecked: ({ object }, configsOf) => configsOf(object), keeps: () => true };

/** Few enough that their views stay in the processor's cache. */
const BATCH_SIZE = 64;

function inFileOrder({ position: a }: PlacedFinding, { position: b }: PlacedFinding): number {
  return a && b ? a.line - b.line || a.column - b.column : 0;
}

export function rulesOfLint({ catalogue, commandRules }: Engine): RuleDescription[] {
  return [...catalogue.rules, ...commandRules.filter(({ command }) => command === "lint")];
}

/** Related objects are read and not judged, which is easy to overlook when the change edits one. */
export function unjudgedDataWarnings({ changedData, inventory }: Change, engine: Engine): string[] {
  return changedData.flatMap(({ object }) =>
    object && engine.kindOf(object, inventory)
      ? `${labelOfObject(referenceTo(object))} has changed, but was not judged; pass its path as an argument instead`
      : [],
  );
}

/** The merged object may have list entries that the manifest lacks. */
export function writtenFieldOf({ object, manifest }: GivenObject, path: readonly Segment[]): WrittenField | undefined {
  const own = counterpartOf(FieldPath.of(...path), object, manifest.object);
  return own && { object: manifest.object, path: own.segments };
}

function addVerdict(
  given: GivenObject,
  inventory: Inventory,
  findings: readonly Finding[],
  engine: Engine,
  report: Report,
  focus: Focus,
): void {
  const { object, oldObject, manifest } = given;
  const kind = engine.kindOf(object, inventory);
  // An object that we do not check can still have a broken reference, or be refused for moving to another provider.
  if (!kind && findings.length === 0) {
    report.skip(object.kind);
    return;
  }
  const quoter = lazy(() => quoterOf(object, engine.disclosureOf(object)));
  const placed = [
    ...findings.map((finding) => ({ ...finding, position: manifest.positionOf(finding.path) })),
    ...duplicateKeyFindings(given, kind, engine),
  ].map(({ path, ...finding }) => ({
    ...finding,
    excerpt: quoter()(path, finding.position),
    writtenField: () => writtenFieldOf(given, path),
  }));
  report.add(object, placed.filter((finding) => focus.keeps(given, finding)).sort(inFileOrder), {
    file: manifest.file,
    isUpdate: oldObject !== undefined,
    unchecked: focus.unchecked(given, (each) => engine.uncheckedConfigsOf(each, inventory)),
  });
}

function lintLandscape(
  change: Change,
  engine: Engine,
  report: Report,
  focus: Focus,
  addBorrowers: WithBorrowers,
  onObject: () => void,
): void {
  const { given, identities, sourceByIdentity, inventory, oldInventory } = change;
  const blame = blameFor(change, engine);
  for (let start = 0; start < given.length; start += BATCH_SIZE) {
    const batch = given.slice(start, start + BATCH_SIZE);
    // On Node.js 20, an object that starts with a spread and has further fields gets a new hidden class each time.
    const verdicts = engine.validateEach(batch.map((each) => ({ inventory, oldInventory, ...each })));
    for (const [index, verdict] of verdicts.entries()) {
      onObject();
      const each = batch[index] as GivenObject;
      const { object, manifest } = each;
      // Namesakes may share the file that a finding points at.
      const source = sourceByIdentity.size > 0 && sourceByIdentity.get(identities.of(object));
      try {
        if (!Array.isArray(verdict)) throw verdict;
        const findings = addBorrowers(each, blame(each, verdict)).map((finding) =>
          source ? { ...finding, message: `${finding.message} (source ${source})` } : finding,
        );
        addVerdict(each, inventory, findings, engine, report, focus);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        const position = manifest.positionOf([]);
        report.addFailure(object, error, { file: position.file, position });
      }
    }
  }
}

export function lintChanges(
  { landscapes, others, problems, unread, notRead }: Changes,
  engine: Engine,
  report: Report,
  showProgress: (text: string) => void,
  focus = EVERYTHING,
): void {
  const total = landscapes.reduce((sum, { given }) => sum + given.length, 0);
  let done = 0;
  const onObject = (): void => {
    showProgress(`checking objects: ${++done} of ${total}`);
  };
  const addBorrowers = withBorrowers(landscapes, engine);
  for (const change of landscapes) lintLandscape(change, engine, report, focus, addBorrowers, onObject);
  others.forEach(() => {
    report.skip("without a kind");
  });
  for (const problem of problems) report.problems.push(problem);
  report.unread = engine.mode === "warn" ? unread.map((each) => ({ ...each, accepted: true })) : unread;
  if (notRead > 0) report.summary.notRead = notRead;
}
