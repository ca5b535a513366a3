// Users' rules get the object and plain paths. The views of our own rules stay free to change.
import { PolicyError } from "../engine/active-rules.js";
import { FieldPath } from "../engine/field-path.js";
import type { Kind, View } from "../engine/kind.js";
import { denyInEveryPreset, type Levels } from "../engine/levels.js";
import type { Rule, Violation } from "../engine/rule.js";
import { oneOf, show } from "../engine/wording.js";
import type * as Capz from "../providers/capz/generated/types.js";
import type * as Gardener from "../providers/gardener/generated/types.js";

interface ObjectsByKind {
  Shoot: Gardener.Shoot;
  CloudProfile: Gardener.CloudProfile;
  NamespacedCloudProfile: Gardener.NamespacedCloudProfile;
  AzureMachine: Capz.AzureMachine;
  AzureMachineTemplate: Capz.AzureMachineTemplate;
  AzureMachinePool: Capz.AzureMachinePool;
  MachinePool: Capz.MachinePoolV1Beta1 | Capz.MachinePoolV1Beta2;
}

type KindName = keyof ObjectsByKind;

export interface RuleInput<K extends KindName = KindName> {
  /** With its defaults, and without nulls and values of the wrong type. Fields that the type lacks are unchecked. */
  readonly object: ObjectsByKind[K];
}

export interface CustomViolation {
  /** Keys and indexes from the object's root. */
  readonly path: readonly (string | number)[];
  readonly message: string;
  /** What must be unchanged for an update to be tolerated; by default the message and the plain value at `path`. */
  readonly restsOn?: unknown;
}

export interface CustomRule<K extends KindName = KindName> {
  /** `<your prefix>/<name>`. */
  readonly id: string;
  readonly kinds: readonly K[];
  /** By default it refuses in both presets. */
  readonly levels?: Levels;
  readonly summary?: string;
  readonly why?: string;
  /** Judges one object. On an update, what the old object had too is only a warning. */
  check?(input: RuleInput<K>): Iterable<CustomViolation>;
  /** Judges a change. */
  checkUpdate?(input: RuleInput<K>, old: RuleInput<K>): Iterable<CustomViolation>;
}

const RULE_ID = /^[\w.-]+\/[\w.-]+$/;

export function defineRule<K extends KindName>(rule: CustomRule<K>): CustomRule {
  if (!RULE_ID.test(rule.id)) throw new PolicyError(`a rule's id is <prefix>/<name>, not ${show(rule.id)}`);
  if (!rule.check && !rule.checkUpdate) throw new PolicyError(`rule ${rule.id} needs a check or a checkUpdate`);
  return rule;
}

function inputOf({ object }: View): RuleInput {
  return { object };
}

function violationsOf(violations: Iterable<CustomViolation> = []): Violation[] {
  return Array.from(violations, ({ path, message, restsOn }) => ({ path: FieldPath.of(...path), message, restsOn }));
}

export function asEngineRule(rule: CustomRule, allKinds: readonly Kind[]): Rule {
  const names = [...new Set(allKinds.map(({ resource }) => resource.kind))];
  const unknown = rule.kinds.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new PolicyError(`rule ${rule.id} names the kind ${show(unknown)}; use ${oneOf(names, unknown)}`);
  }
  const { id, levels = denyInEveryPreset, summary = "", why = "" } = rule;
  return {
    id,
    levels,
    summary,
    why,
    fix: "",
    kinds: allKinds.filter(({ resource }) => rule.kinds.includes(resource.kind as KindName)),
    check: (view) => violationsOf(rule.check?.(inputOf(view))),
    checkUpdate: (view, old) => violationsOf(rule.checkUpdate?.(inputOf(view), inputOf(old))),
  };
}
