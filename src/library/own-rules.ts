// Turns users' own rules into a part of the catalogue.
import { withoutProviders, type Catalogue } from "../engine/catalogue.js";
import type { EngineSettings } from "../engine/engine.js";
import { FieldPath } from "../engine/field-path.js";
import { childOf, isList } from "../engine/json.js";
import type { Kind, View } from "../engine/kind.js";
import { everyKind, namespaceOf, type KubeObject } from "../engine/kube-object.js";
import { denyInEveryPreset } from "../engine/levels.js";
import { memoize } from "../engine/memoize.js";
import { PolicyError } from "../engine/rule-settings.js";
import type { OrdinaryRule, Rule, Violation } from "../engine/rule.js";
import { oneOf, show } from "../engine/wording.js";
import { catalogue, ownRuleSupport } from "../providers/index.js";
import { checkRule, type CustomRule, type CustomViolation, type RuleInput } from "./custom-rule.js";
import { Finder, frozenCopy, type FinderSettings } from "./finder.js";

const NAMEABLE_KINDS = ownRuleSupport.flatMap(({ kinds }) => kinds);

/** An object is read as its provider's, so that it has its defaults. A fallback takes all other objects of the kind. */
function kindsFor(anyProvider: Kind, notEnabled: readonly string[] = []): Kind[] {
  const ours = withoutProviders(catalogue, notEnabled).kinds.filter(
    ({ resource, onlyOneConfig }) => resource.kind === anyProvider.resource.kind && !onlyOneConfig,
  );
  const claims: Kind["claims"] = (object, inventory) =>
    !ours.some((kind) => kind.claims(object, inventory) && !kind.isExempt?.(object));
  return [...ours, { ...anyProvider, isFallback: true, claims }];
}

function kindNamed(name: string, id: string): Kind {
  const kind = NAMEABLE_KINDS.find(({ resource }) => resource.kind === name);
  if (kind) return kind;
  const names = NAMEABLE_KINDS.map(({ resource }) => resource.kind);
  throw new PolicyError(`rule ${id} names the kind ${show(name)}; use ${oneOf(names, name)}`);
}

function violationOf(violation: unknown): Violation {
  const [path, message] = [childOf(violation, "path"), childOf(violation, "message")];
  const isSegment = (each: unknown): boolean => typeof each === "string" || typeof each === "number";
  if (!isList(path) || !path.every(isSegment) || typeof message !== "string") {
    throw new Error('a violation is { path: ["spec", ...], message: "..." }');
  }
  const checked = violation as CustomViolation;
  // The rule's author decides what its message shows.
  return { path: FieldPath.of(...checked.path), message, describe: () => message, restsOn: checked.restsOn };
}

/** `Array.from` would read a promise or a single violation as an empty list, and the object would pass. */
function violationsOf(result: unknown): Violation[] {
  if (result === undefined) return [];
  if (Symbol.iterator in Object(result)) return Array.from(result as Iterable<unknown>, violationOf);
  // An unhandled rejection would end the process.
  if (result instanceof Promise) result.catch(() => undefined);
  throw new Error("a check must yield its violations or return a list of them, and cannot be async");
}

export type OwnRuleSettings = FinderSettings & Pick<EngineSettings, "notEnabled">;

/** Collects users' own rules. */
export class OwnRules {
  private readonly rules: Rule[] = [];
  private readonly finder: Finder;
  private readonly kindsFor = memoize((anyProvider: Kind) => kindsFor(anyProvider, this.settings.notEnabled));

  constructor(private readonly settings: OwnRuleSettings) {
    this.finder = new Finder(settings);
  }

  /** What to join with the providers' catalogue. */
  get catalogue(): Catalogue {
    const { rules, finder, settings } = this;
    const related = [...finder.resources, ...(settings.findsEveryKind ? [everyKind] : [])];
    return { kinds: [...new Set(rules.flatMap(({ kinds }) => kinds))], rules, defaults: [], related };
  }

  /** Throws a PolicyError for a rule that could never run. */
  add(rule: unknown, file?: string): void {
    checkRule(rule);
    const { id, levels = denyInEveryPreset, summary = "", why = "", fix = "", finds = [] } = rule;
    if ([...catalogue.rules, ...this.rules].some((other) => other.id === id)) {
      throw new PolicyError(`two rules have the id ${show(id)}`);
    }
    const named = rule.kinds.map((name) => kindNamed(name, id));
    for (const { kinds, related } of ownRuleSupport)
      if (kinds.some((kind) => named.includes(kind))) this.finder.keep(related);
    this.finder.keepDeclared(id, finds);
    const kinds = named.flatMap(this.kindsFor);
    this.rules.push({ id, file, levels, summary, why, fix, kinds, isOwnRule: true, ...this.checksOf(rule) });
  }

  private checksOf(rule: CustomRule): Pick<OrdinaryRule, "check" | "checkUpdate"> {
    const inputOf = (view: View): RuleInput => this.inputFor(rule.id, view);
    return {
      check: rule.check && ((view) => violationsOf(rule.check?.(inputOf(view)))),
      checkUpdate: rule.checkUpdate && ((view, old) => violationsOf(rule.checkUpdate?.(inputOf(view), inputOf(old)))),
    };
  }

  private inputFor(id: string, view: View): RuleInput {
    const object = view.object as KubeObject;
    const { inventory } = view.circumstances;
    return {
      // A copy, so that a rule which sorts a list changes no other rule's verdict.
      object: structuredClone(object),
      get profile() {
        const [profile] = ownRuleSupport.flatMap((support) => support.profileOf?.(object, inventory) ?? []);
        return profile && (frozenCopy(profile) as RuleInput["profile"]);
      },
      find: (query) => this.finder.find(id, query, namespaceOf(object), inventory),
    };
  }
}
