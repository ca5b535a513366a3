// `lint --fix`: makes the edits that findings state as their remedy.
import type { Change, Changes, GivenObject } from "../change/change.js";
import { bystandersOf, type EditedInput } from "../edit/bystanders.js";
import { isToBeWritten, Tracer, type FieldEdit } from "../edit/field-edit.js";
import { writeEdits } from "../edit/write.js";
import { RuleError } from "../engine/engine.js";
import { FieldPath } from "../engine/field-path.js";
import type { Finding } from "../engine/finding.js";
import { referenceTo } from "../engine/kube-object.js";
import { groupBy, repeatDetector } from "../engine/lists.js";
import { placeOf } from "../input/source.js";
import type { Fixed } from "../report/findings/fixed.js";
import { writtenFieldOf } from "./lint.js";
import { leaveReplacing, type PlanningSetting } from "./replacing-fixes.js";

export interface FixSetting extends PlanningSetting {
  readonly onlyNew?: boolean | undefined;
}

export interface FixResult {
  /** The files as they are now. */
  readonly changes: Changes;
  readonly fixed: Fixed[];
  /** One message for each remedy that was not applied. */
  readonly left: string[];
}

type Fix = FieldEdit & { readonly finding: Finding; readonly change: Change };

/** A fix may uncover further findings, as a quoted version does. */
const MOST_ROUNDS = 5;

function findingsOf(given: GivenObject, { inventory, oldInventory }: Change, { engine }: FixSetting): Finding[] {
  try {
    return engine.validate({ ...given, inventory, oldInventory });
  } catch (error) {
    // The report has it.
    if (error instanceof RuleError) return [];
    throw error;
  }
}

function fixesOf(given: GivenObject, change: Change, tracer: Tracer, setting: FixSetting): Fix[] {
  const isRepeat = repeatDetector();
  return findingsOf(given, change, setting).flatMap((finding) => {
    const { remedy, tolerated, field } = finding;
    if (!remedy || (tolerated && setting.onlyNew) || isRepeat(field)) return [];
    const path = writtenFieldOf(given, finding.path)?.path;
    return path ? { ...tracer.editOf(given, FieldPath.of(...path), remedy), finding, change } : [];
  });
}

async function applyFixes(
  fixes: readonly Fix[],
  changes: Changes,
  tracer: Tracer,
  setting: FixSetting,
  input: EditedInput,
): Promise<Changes> {
  for (const own of groupBy(fixes.filter(isToBeWritten), ({ given }) => given).values())
    leaveReplacing(own, own[0] as Fix, setting);
  const bystanders = fixes.some(isToBeWritten) ? await bystandersOf(input, changes) : [];
  return writeEdits(() => tracer.settle(fixes, bystanders), { input, changes, bystanders });
}

export async function fixChanges(start: Changes, setting: FixSetting, input: EditedInput): Promise<FixResult> {
  let result: FixResult = { changes: start, fixed: [], left: [] };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { changes: before, fixed } = result;
    const tracer = new Tracer(before, setting.engine);
    const fixes = before.landscapes.flatMap((change) =>
      change.given.flatMap((given) => fixesOf(given, change, tracer, setting)),
    );
    const changes = fixes.length > 0 ? await applyFixes(fixes, before, tracer, setting, input) : before;
    for (const { given, finding, position, remedy } of fixes.filter(isToBeWritten))
      fixed.push({ ...finding, remedy, position, object: referenceTo(given.object) });
    const left = fixes.flatMap(({ position, finding, whyLeft }) =>
      whyLeft ? `${placeOf(position)}: ${finding.field} was not fixed: ${whyLeft}` : [],
    );
    result = { changes, fixed, left: [...new Set(left)] };
    if (changes === before) break;
  }
  return result;
}
