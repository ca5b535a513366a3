// What the text and Markdown formats say about upgrades. Users' text in a phrase is quoted with `show`.
import { groupBy } from "../../engine/lists.js";
import { count, show } from "../../engine/wording.js";
import type { Position } from "../../input/source.js";
import type { PlannedObject } from "../../plan/outcome.js";
import { labelOfPlanned } from "../../plan/wording.js";
import { isLeft, isReady, type Upgrade, type Upgrades } from "../../upgrade/outcome.js";
import { dayOf } from "../plan/expiring.js";
import { describeTotal, totalsOf } from "../plan/totals.js";

/** A line of a file, and the objects that it supplies. An object from a cluster has no line. */
export interface SupplyingLine {
  readonly line: string | undefined;
  readonly objects: readonly string[];
}

export interface Section {
  readonly heading: string;
  readonly lines: readonly SupplyingLine[];
}

export interface StepGroup extends Section {
  readonly details: string;
}

export interface Hindrance extends Section {
  readonly type: "blocked" | "left" | "no step";
}

interface Placed {
  readonly object: PlannedObject;
  readonly position?: Position | undefined;
}

const NEVER = Number.MAX_SAFE_INTEGER;

function labelsOf(items: readonly Placed[]): string[] {
  return [...new Set(items.map(({ object }) => labelOfPlanned(object)))];
}

function supplyingLinesOf(items: readonly Placed[]): SupplyingLine[] {
  const lineOf = ({ position }: Placed): string | undefined => position && `${position.file}:${position.line}`;
  return Array.from(groupBy(items, lineOf), ([line, own]) => ({
    line,
    objects: labelsOf(own),
  }));
}

function placed({ object, edit }: Upgrade): Placed {
  return { object, position: edit?.position };
}

/** `3 Shoots`. */
function countObjects(items: readonly Placed[]): string {
  return count(labelsOf(items).length, items[0]?.object.kind ?? "object");
}

function machinesOf(upgrades: readonly Upgrade[]): string {
  const totals = totalsOf([...new Set(upgrades.flatMap(({ changes }) => changes))]);
  return totals.map(describeTotal).join(", ") || "no machine replaced";
}

function deadlineOf(upgrades: readonly Upgrade[]): number {
  return upgrades.reduce(
    (soonest, each) => Math.min(soonest, each.isDropped ? 0 : (each.expires?.getTime() ?? NEVER)),
    NEVER,
  );
}

function stepOf({ image, pool, from, to, purpose }: Upgrade): string {
  const subject = image === undefined ? `Kubernetes${pool === undefined ? "" : " of pools"}` : `image ${show(image)}`;
  return `${subject} ${show(from)} -> ${show(to)}, purpose ${show(purpose)}`;
}

function remainderOf({ later, endsEarly }: Upgrade): string {
  const steps = later.length > 0 ? [`then ${later.map(show).join(" -> ")}`] : [];
  return [...steps, ...(endsEarly ? ["then the profile needs a later version"] : [])].join(", ") || "no step remains";
}

/** By step and purpose, the soonest expiry first. */
export function stepGroupsOf({ upgrades }: Upgrades): StepGroup[] {
  const groups = Array.from(groupBy(upgrades, stepOf), ([step, own]) => ({ step, own, deadline: deadlineOf(own) }));
  return groups
    .sort((a, b) => a.deadline - b.deadline)
    .map(({ step, own, deadline }) => {
      const expiry =
        deadline === 0 ? ": no longer offered" : deadline === NEVER ? "" : `: expiry on ${dayOf(new Date(deadline))}`;
      const remaining = [...new Set(own.map(remainderOf))].join(", or ");
      const held = own.filter((each) => !isReady(each));
      const objects = countObjects(own) + (held.length > 0 ? ` (${labelsOf(held).length} blocked or left)` : "");
      return {
        heading: step + expiry,
        details: `${objects}; ${machinesOf(own)}; ${remaining}`,
        lines: supplyingLinesOf(own.map(placed)),
      };
    });
}

function hindrances<T extends Placed>(
  type: Hindrance["type"],
  items: readonly T[],
  reasonOf: (item: T) => string,
): Hindrance[] {
  return Array.from(groupBy(items, reasonOf), ([heading, own]) => ({ type, heading, lines: supplyingLinesOf(own) }));
}

/** Each object that cannot take its step, by the reason. */
export function hindrancesOf({ upgrades, unplanned }: Upgrades): Hindrance[] {
  const blockers = upgrades.flatMap(({ object, blockers }) => blockers.map((finding) => ({ ...finding, object })));
  const left = upgrades.filter(isLeft).map((each) => ({ ...placed(each), reason: each.edit?.whyLeft ?? "" }));
  return [
    ...hindrances("blocked", blockers, ({ message, rule }) => `${message} [${rule}]`),
    ...hindrances("left", left, ({ reason }) => reason),
    ...hindrances("no step", unplanned, ({ reason }) => reason),
  ];
}

export function describeGoal({ goal: { until, minor } }: Upgrades): string {
  return `expires by ${dayOf(until)}${minor === undefined ? "" : ` or is below ${minor}`}`;
}

export function totalLineOf(result: Upgrades): string {
  const { upgrades, unplanned, checked, isWritten } = result;
  if (upgrades.length + unplanned.length === 0)
    return `Nothing to upgrade: checked ${count(checked, "cluster")}, and found no version that ${describeGoal(result)}.`;
  const ready = upgrades.filter(isReady);
  const files = new Set(ready.flatMap(({ edit }) => edit?.position.file ?? []));
  const where = files.size > 0 ? ` in ${count(files.size, "file")}` : "";
  const held = Object.entries({
    blocked: upgrades.filter(({ blockers }) => blockers.length > 0),
    left: upgrades.filter(isLeft),
    "without a step": unplanned,
  }).flatMap(([state, items]) => (items.length > 0 ? `${countObjects(items)} ${state}` : []));
  const done = `${countObjects(ready)} ${isWritten ? "upgraded" : "ready"}${where}: ${machinesOf(ready)}`;
  return `${[ready.length > 0 ? done : `Nothing ${isWritten ? "was written" : "is ready"}`, ...held].join("; ")}.`;
}
