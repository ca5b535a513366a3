// `lint --fix` never makes an edit that replaces machines.
import { predictApply } from "../change/apply/predict.js";
import type { Change, ChangeSetting, GivenObject } from "../change/change.js";
import type { FieldEdit } from "../edit/field-edit.js";
import { withEdits } from "../edit/proof.js";
import { counterpartOf } from "../engine/entry-identity.js";
import { canonicalJson, valueAt } from "../engine/json.js";
import { isOfResource, type KubeObject } from "../engine/kube-object.js";
import { losesMachines } from "../plan/outcome.js";
import { planChange } from "../plan/plan.js";
import type { Planner } from "../plan/planner.js";

export interface PlanningSetting extends Pick<ChangeSetting, "engine" | "serverFilled"> {
  readonly planners: readonly Planner[];
}

interface Subject {
  readonly given: GivenObject;
  readonly change: Change;
}

/** No machine runs on a number that the server cannot decode, or that no earlier state has. It counts as quoted there. */
function earlierState(
  fixes: readonly FieldEdit[],
  given: GivenObject,
  written: KubeObject,
  { engine }: PlanningSetting,
): KubeObject {
  const earlier = given.oldWritten ?? given.oldObject;
  const quotes = fixes.filter(({ remedy }) => remedy.type === "quote");
  if (!earlier) return withEdits(written, quotes);
  const serverKind = engine.catalogue.server?.kinds?.find(({ resource }) => isOfResource(earlier, resource));
  const undecodable = new Set(serverKind?.faultsIn(earlier).map(({ path }) => path.toString()));
  const shared = quotes.flatMap((fix) => {
    const path = counterpartOf(fix.path, written, earlier);
    const isSame = path && valueAt(earlier, path.segments) === valueAt(written, fix.path.segments);
    return isSame && undecodable.has(path.toString()) ? { ...fix, path } : [];
  });
  return withEdits(earlier, shared);
}

/** Leaves each of an object's fixes that adds a loss of machines to its plan, or a cause of one. */
export function leaveReplacing(
  fixes: readonly FieldEdit[],
  { given, change }: Subject,
  setting: PlanningSetting,
): void {
  const { inventory, oldInventory, identities } = change;
  const written = identities.withNamespace(given.manifest.object);
  const oldObject = earlierState(fixes, given, written, setting);
  const lossesWith = (some: readonly FieldEdit[]): string[] => {
    const apply = { object: withEdits(written, some), oldObject, appliedBy: given.manifest.appliedBy };
    const transitions = [predictApply(apply, { ...setting, oldInventory })];
    const request = { engine: setting.engine, inventory, oldInventory, transitions, fleet: [], onlyAtApply: true };
    const { changes, unplanned } = planChange(setting.planners, request);
    const causes = changes
      .filter(losesMachines)
      .flatMap(({ pool, causes }) => [
        pool,
        ...causes.map(({ path, to }) => canonicalJson([pool, path.toString(), to])),
      ]);
    return unplanned.length > 0 ? [...causes, "unplanned"] : causes;
  };
  const losses = lossesWith(fixes);
  for (const fix of losses.length > 0 ? fixes : []) {
    const without = new Set(lossesWith(fixes.filter((each) => each !== fix)));
    if (losses.some((loss) => !without.has(loss))) fix.whyLeft = "the edit could replace machines, so make it yourself";
  }
}
