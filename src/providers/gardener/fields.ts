// Checks a config against a table of formats.
import { EVERY_ITEM, stepsOf, type FieldName } from "../../engine/field-name.js";
import type { FieldPath } from "../../engine/field-path.js";
import { childOf, isList, isObject } from "../../engine/json.js";
import { itemsOf, repeatDetector } from "../../engine/lists.js";
import type { Violation } from "../../engine/rule.js";
import type { Configs } from "./configs.js";
import { controlPlanePath, infrastructurePath, profileConfigPath } from "./paths.js";
import type { ProfileView } from "./profile-view.js";
import type { ShootView } from "./shoot-view.js";
import { checkFormat, describeValue, type Format } from "./text-format.js";

export type FieldTable<T> = Partial<Readonly<Record<FieldName<T>, Format>>>;

type FoundField = [value: unknown, path: FieldPath];

/** Adds the places that the steps lead to. An absent field has a place if its parent exists. */
function collect(
  steps: readonly string[],
  depth: number,
  value: unknown,
  path: FieldPath,
  places: FoundField[],
): FoundField[] {
  const step = steps[depth];
  if (step === undefined) {
    places.push([value, path]);
  } else if (step === EVERY_ITEM && isList(value)) {
    for (const [item, itemPath] of itemsOf(value, path)) collect(steps, depth + 1, item, itemPath, places);
  } else if (isObject(value)) {
    collect(steps, depth + 1, childOf(value, step), path.child(step), places);
  }
  return places;
}

export function fields<T>(table: FieldTable<NoInfer<T>>): (config: T | undefined, path: FieldPath) => Violation[] {
  const rows = Object.entries(table as Record<string, Format>).map(([name, format]) => ({
    steps: stepsOf(name),
    format,
  }));
  return (config, configPath) => {
    const violations: Violation[] = [];
    for (const { steps, format } of rows) {
      // Most fields of a table are absent.
      if (!format.isRequired && childOf(config, steps[0] ?? "") === undefined) continue;
      const isRepeat = format.isUnique && repeatDetector();
      for (const [found, path] of collect(steps, 0, config, configPath, [])) {
        const value = found as string | number | undefined;
        const [violation] = checkFormat(format, value, path);
        if (violation) {
          violations.push(violation);
        } else if (isRepeat && value !== undefined && isRepeat(value)) {
          violations.push({ path, message: `${describeValue(value, path)} is listed twice; remove the duplicate` });
        }
      }
    }
    return violations;
  };
}

type ShootCheck<C extends Configs> = (shoot: ShootView<C>) => Violation[];

export function inInfrastructure<C extends Configs>(table: FieldTable<NoInfer<C>["infrastructure"]>): ShootCheck<C> {
  const check = fields<C["infrastructure"]>(table);
  return ({ infrastructure }) => check(infrastructure, infrastructurePath);
}

export function inControlPlane<C extends Configs>(table: FieldTable<NoInfer<C>["controlPlane"]>): ShootCheck<C> {
  const check = fields<C["controlPlane"]>(table);
  return ({ controlPlane }) => check(controlPlane, controlPlanePath);
}

export function inPools<C extends Configs>(table: FieldTable<NoInfer<C>["worker"]>): ShootCheck<C> {
  const check = fields<C["worker"]>(table);
  return ({ pools }) => pools.flatMap(({ config, configPath }) => (config ? check(config, configPath) : []));
}

export function inProfile<C extends Configs>(
  table: FieldTable<NoInfer<C>["profile"]>,
): (profile: ProfileView<C>) => Violation[] {
  const check = fields<C["profile"]>(table);
  return ({ config }) => check(config, profileConfigPath);
}
