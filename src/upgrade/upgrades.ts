// The next step of a fleet: which fields change, what refuses that, and what it does to machines.
import { predictApply } from "../change/apply/predict.js";
import type { Change, Changes, ChangeSetting, GivenObject, Transition } from "../change/change.js";
import { positionIn, sharingStoredObjects, Tracer, type FieldEdit } from "../edit/field-edit.js";
import { applyEdits } from "../engine/edit.js";
import { counterpartOf } from "../engine/entry-identity.js";
import { FieldPath } from "../engine/field-path.js";
import type { Finding } from "../engine/finding.js";
import { isDump, labelOfObject, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { groupBy, repeatDetector } from "../engine/lists.js";
import type { PlannedObject, PoolChange } from "../plan/outcome.js";
import { planChange } from "../plan/plan.js";
import type { Planner } from "../plan/planner.js";
import type { PlacedFinding } from "../report/report.js";
import type { Upgrade, Upgrades } from "./outcome.js";
import type { Goal, NextSteps, Step, Upgrader } from "./upgrader.js";

export interface UpgradeSetting extends Pick<ChangeSetting, "engine" | "serverFilled"> {
  readonly planners: readonly Planner[];
  readonly upgraders: readonly Upgrader[];
  readonly goal: Goal;
  readonly isChosen?: (object: KubeObject, purpose: string) => boolean;
  /** Also takes the objects of `--data` and of a cluster, which have no file to edit. */
  readonly withFleet?: boolean;
}

/** An object that may be upgraded. */
interface Candidate {
  readonly change: Change;
  readonly written: KubeObject;
  readonly stored: KubeObject | undefined;
  readonly given?: GivenObject;
}

interface Examined extends Candidate, NextSteps {
  readonly object: PlannedObject;
}

function candidatesIn(changes: Changes, { withFleet }: UpgradeSetting): Candidate[] {
  const { landscapes } = changes;
  const sharing = sharingStoredObjects(changes);
  const inFiles = landscapes.flatMap((change) =>
    change.given.map((given) => ({
      change,
      given,
      written: change.identities.withNamespace(given.manifest.object),
      // An earlier file says nothing about the step after this one.
      stored: given.oldObject && isDump(given.oldObject) && !sharing.has(given) ? given.oldObject : undefined,
    })),
  );
  if (!withFleet) return inFiles;
  const [change] = landscapes;
  const isRepeat = repeatDetector();
  const others = [...change.untouched, ...change.data].map((written) => ({ change, written, stored: undefined }));
  const isNew = ({ written }: Candidate): boolean => !isRepeat(change.identities.of(written) ?? "");
  inFiles.forEach(isNew);
  return [...inFiles, ...others.filter(isNew)];
}

function examine(candidate: Candidate, { engine, upgraders, goal }: UpgradeSetting): Examined[] {
  const { change, written, stored } = candidate;
  const request = { object: written, oldObject: stored, inventory: change.inventory };
  return upgraders.flatMap((upgrader) => {
    const next = upgrader.stepsFor(request, goal, engine);
    if (!next) return [];
    const source = change.sourceByIdentity.get(change.identities.of(written));
    return { ...candidate, ...next, object: { ...referenceTo(written), source } };
  });
}

type Update = Transition & { readonly object: KubeObject };

function updateOf(
  { change, written, stored, given }: Examined,
  steps: readonly Step[],
  setting: UpgradeSetting,
): Update {
  const object = applyEdits(
    written,
    steps.map(({ path, to }) => ({ path, value: to })),
  );
  const apply = { object, oldObject: stored ?? written, appliedBy: given?.manifest.appliedBy };
  return predictApply(apply, { ...setting, oldInventory: change.inventory });
}

function refusalsOf(update: Update, { change }: Examined, { engine }: UpgradeSetting): Finding[] {
  return engine.refusalsOf({ inventory: change.inventory, ...update });
}

/** By the label of the object. */
function poolChangesOf(
  updates: readonly Update[],
  { inventory }: Change,
  { engine, planners }: UpgradeSetting,
): Map<string, PoolChange[]> {
  const { changes } = planChange(planners, {
    engine,
    inventory,
    oldInventory: inventory,
    transitions: updates,
    fleet: [],
    onlyAtApply: true,
  });
  return groupBy(changes, ({ object }) => labelOfObject(object));
}

export class UpgradePlanner {
  readonly result: Upgrades;
  /** The input has no object of a kind that can be upgraded. */
  readonly isEmpty: boolean;
  private readonly tracer: Tracer;
  private readonly chosenByGiven = new Map<GivenObject, Examined>();

  constructor(
    changes: Changes,
    private readonly setting: UpgradeSetting,
  ) {
    this.tracer = new Tracer(changes, setting.engine);
    const examined = candidatesIn(changes, setting).flatMap((candidate) => examine(candidate, setting));
    this.isEmpty = examined.length === 0;
    const chosen = examined.filter(({ written, purpose }) => setting.isChosen?.(written, purpose) ?? true);
    const moving = chosen.filter(({ steps }) => steps.length > 0);
    const upgrades = [...groupBy(moving, ({ change }) => change)].flatMap(([change, own]) => {
      const updates = own.map((each) => [each, updateOf(each, each.steps, setting)] as const);
      const poolChanges = poolChangesOf(
        updates.map(([, update]) => update),
        change,
        setting,
      );
      return updates.flatMap(([each, update]) =>
        this.upgradesOf(each, update, poolChanges.get(labelOfObject(each.object))),
      );
    });
    const unplanned = chosen.flatMap(({ object, obstacles, given }) =>
      obstacles.map((each) => ({ ...each, object, position: given && positionIn(given, each.path ?? FieldPath.root) })),
    );
    this.result = { goal: setting.goal, checked: chosen.length, upgrades, unplanned, unread: changes.unread };
  }

  /** The edits to write. The others get their reason. */
  settle(bystanders: readonly GivenObject[] = []): FieldEdit[] {
    const edits = this.result.upgrades.flatMap(({ edit }) => edit ?? []);
    return this.tracer.settle(edits, bystanders, (given, rest) => this.whyNotAlone(given, rest));
  }

  private whyNotAlone(given: GivenObject, rest: readonly FieldEdit[]): string | undefined {
    const chosen = this.chosenByGiven.get(given) as Examined;
    const steps = chosen.steps.filter(({ path }) => rest.some((edit) => edit.path === path));
    if (steps.every(({ isDue }) => !isDue)) return "it is needed only for another line of this object, which is left";
    const [refusal] = refusalsOf(updateOf(chosen, steps, this.setting), chosen, this.setting);
    return refusal && `another line of this object is left, and without it ${refusal.rule} refuses the step`;
  }

  private upgradesOf(chosen: Examined, update: Update, poolChanges: readonly PoolChange[] = []): Upgrade[] {
    const { object, purpose, written, given } = chosen;
    if (given) this.chosenByGiven.set(given, chosen);
    const blockers = refusalsOf(update, chosen, this.setting).map((finding): PlacedFinding => ({
      ...finding,
      position: given?.manifest.positionOf(finding.path),
    }));
    const own = poolChanges.map((change) => ({ ...change, object }));
    return chosen.steps.map((step) => {
      const edit = given && this.tracer.editOf(given, step.path, { type: "set", value: step.to });
      if (edit) edit.isBlocked = blockers.length > 0;
      const field = counterpartOf(step.path, written, update.object)?.toString();
      const changes = own.filter(({ causes }) => causes.some(({ path }) => path.toString() === field));
      return { ...step, object, purpose, blockers, changes, edit };
    });
  }
}
