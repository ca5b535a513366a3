import { runAlone, runBatch, type Work } from "./batch.js";
import { suggestionBudget } from "./budget.js";
import { withoutProviders, withoutServerRules, withServerPart, type Catalogue } from "./catalogue.js";
import { duplicateKey, placeholder, unplanned, unreadFile, type CommandRule } from "./command-rules.js";
import type { Default, Write } from "./defaults.js";
import { Disclosure } from "./disclosure.js";
import { applyEdits } from "./edit.js";
import type { EmbeddedConfig } from "./embedded-config.js";
import { FieldPath } from "./field-path.js";
import { asWarning, isRefusal, type Finding } from "./finding.js";
import type { Inventory } from "./inventory.js";
import type { ActiveRule } from "./judge.js";
import type { Circumstances, Kind, View } from "./kind.js";
import { apiVersionsOf, isBeingDeleted, isDump, isOfResource, type KubeObject, type Resource } from "./kube-object.js";
import type { Level, Mode, Preset } from "./levels.js";
import { MAX_FINDINGS } from "./limits.js";
import { groupBy } from "./lists.js";
import { lazy, memoize } from "./memoize.js";
import { normalize } from "./normalize.js";
import { withEachPlaceholderOnce } from "./placeholder.js";
import type { Policy } from "./policy.js";
import { asUpdateOfItself, readDefaulted, readViews, withServerDefaults, type Sides, type Views } from "./reading.js";
import type { OrdinaryRule, ServerRule } from "./rule.js";
import { settingsOf, type RuleSettings } from "./rule-settings.js";
import { coverageOf, targetOf, type RuleSetting } from "./ruling.js";
import { pastLimit, runAllRules, runRules, type Handling } from "./run-rules.js";

export { RuleError } from "./batch.js";

/** The manifests behind the two objects of a request, where those were predicted from them. */
export interface Manifests {
  readonly written?: KubeObject | undefined;
  readonly oldWritten?: KubeObject | undefined;
}

export interface Request extends Manifests {
  readonly object: KubeObject;
  /** With it, the request is an update. */
  readonly oldObject?: KubeObject | undefined;
  readonly inventory: Inventory;
  /** The related objects before the change, if they are known. */
  readonly oldInventory?: Inventory | undefined;
  readonly subresource?: string | undefined;
  readonly dryRun?: boolean | undefined;
}

export interface EngineSettings {
  readonly now?: (() => Date) | undefined;
  /** Adds the server rules, the catalogue's server part and `yaml/placeholder`, as `lint` does. */
  readonly serverRules?: boolean | undefined;
  /** These providers refuse and default nothing, whatever the policy says. A kind with `onlyOneConfig` still warns. */
  readonly notEnabled?: readonly string[] | undefined;
}

const UNKNOWN_RULE: RuleSetting = { level: "off", exemptions: [], hint: "" };

const readableVersions = memoize(apiVersionsOf);

function isOfKind(object: KubeObject, kind: Kind, inventory: Inventory): boolean {
  return (
    object.kind === kind.resource.kind &&
    readableVersions(kind.resource).includes(object.apiVersion) &&
    kind.claims(object, inventory)
  );
}

/** The first kind that claims an object is the one that it counts as. */
function rankOf({ isFallback, onlyOneConfig }: Kind): number {
  return onlyOneConfig ? 2 : Number(isFallback ?? false);
}

const withoutWarningRules = memoize((handling: Handling): Handling => {
  const canRefuse = ({ level }: ActiveRule): boolean => level === "deny";
  return { ...handling, rules: handling.rules.filter(canRefuse), serverRules: handling.serverRules.filter(canRefuse) };
});

/** Gives every verdict. It is pure and synchronous, and never changes the objects that it is given. */
export class Engine {
  readonly preset: Preset;
  readonly mode: Mode;
  readonly writesDefaults: boolean;
  /** Includes the server rules and the server part only with `serverRules`, and the kinds of enabled providers alone. */
  readonly catalogue: Catalogue;
  readonly now: () => Date;
  readonly commandRules: readonly CommandRule[];
  private readonly settings: ReadonlyMap<string, RuleSettings>;
  private readonly hasServerPart: boolean;
  private readonly handlingsByKindName: ReadonlyMap<string, readonly Handling[]>;
  private readonly judgingMoves: readonly Handling[];
  private readonly kindsNotEnabled: readonly Kind[];

  constructor(catalogue: Catalogue, policy: Policy = {}, settings: EngineSettings = {}) {
    const { now = () => new Date(), serverRules, notEnabled = [] } = settings;
    const serverDefaults = (serverRules && catalogue.server?.defaults) || [];
    const whole = serverRules ? withServerPart(catalogue) : withoutServerRules(catalogue);
    this.catalogue = withoutProviders(whole, notEnabled);
    this.kindsNotEnabled = whole.kinds.filter((kind) => !this.catalogue.kinds.includes(kind));
    this.hasServerPart = serverRules === true;
    this.now = now;
    this.preset = policy.preset ?? "strict";
    this.mode = policy.mode ?? "enforce";
    this.writesDefaults = this.mode === "enforce" && policy.defaults !== false;
    this.commandRules = [...(catalogue.commandRules ?? []), unplanned, unreadFile, duplicateKey, placeholder];
    // One config file serves every command, so it may always name the rules of another.
    this.settings = settingsOf([...catalogue.rules, ...this.commandRules], policy, this.preset);
    const placeholderSetting = serverRules ? this.settingOf(placeholder.id) : undefined;
    const kinds = [
      ...this.catalogue.kinds.toSorted((a, b) => rankOf(a) - rankOf(b)),
      ...this.kindsNotEnabled.filter(({ onlyOneConfig }) => onlyOneConfig),
    ];
    const handlings = kinds.map((kind): Handling => {
      const rules = this.catalogue.rules
        .filter((rule) => rule.kinds.includes(kind))
        .map((rule): ActiveRule => ({ rule, placeholderSetting, ...this.settingOf(rule.id, kind.provider) }))
        .filter(({ level }) => level !== "off");
      const defaultsFor = (write: Write): Default[] =>
        catalogue.defaults.filter(({ kinds, writes = ["object"] }) => kinds.includes(kind) && writes.includes(write));
      return {
        kind,
        isEnabled: !this.kindsNotEnabled.includes(kind),
        rules: rules.filter((each): each is ActiveRule<OrdinaryRule> => !each.rule.isServerRule),
        serverRules: rules.filter((each): each is ActiveRule<ServerRule> => each.rule.isServerRule === true),
        defaults: { object: defaultsFor("object"), status: defaultsFor("status") },
        serverDefaults: serverDefaults.filter(({ kinds }) => kinds.includes(kind)),
      };
    });
    this.handlingsByKindName = groupBy(handlings, ({ kind }) => kind.resource.kind);
    this.judgingMoves = handlings.filter(({ rules }) => rules.some(({ rule }) => rule.acrossProviders));
  }

  /** Whether the rule's level is `deny`, and no exemption covers the object. */
  readonly mayRefuse = (id: string, object: KubeObject, resource: Resource, provider?: string): boolean => {
    const setting = this.settingOf(id, provider);
    return setting.level === "deny" && !coverageOf(setting, targetOf(object, resource), this.now).exemption;
  };

  levelOf(id: string): Level {
    return this.settingOf(id).level;
  }

  settingOf(id: string, provider = ""): RuleSetting {
    const settings = this.settings.get(id);
    return settings?.byProvider?.get(provider) ?? settings ?? UNKNOWN_RULE;
  }

  /** Undefined for an object that no kind claims. */
  kindOf(object: KubeObject, inventory: Inventory): Kind | undefined {
    return this.claimantsOf(object, inventory).find(({ kind, isEnabled }) => isEnabled && !kind.onlyReferences)?.kind;
  }

  /** The embedded configs of the object that no kind checks. */
  uncheckedConfigsOf(object: KubeObject, inventory: Inventory): EmbeddedConfig[] {
    const claimants = this.claimantsOf(object, inventory);
    const isChecked = (config: EmbeddedConfig): boolean => claimants.some(({ kind }) => kind.checksConfig?.(config));
    return (this.catalogue.configFinders ?? []).flatMap((find) =>
      find(object, inventory).filter((config) => !isChecked(config)),
    );
  }

  /** The providers that would judge the object if they were enabled. */
  notEnabledFor(object: KubeObject, inventory: Inventory): string[] {
    return this.kindsNotEnabled.filter((kind) => isOfKind(object, kind, inventory)).map(({ provider }) => provider);
  }

  /** What may be shown of an object. Findings have passed through it already. */
  disclosureOf(object: KubeObject, oldObject?: KubeObject): Disclosure {
    return new Disclosure(this.catalogue.printable, object, oldObject);
  }

  /** Every finding for the object with its defaults. There are none unless a kind claims it or the old object. */
  validate(request: Request): Finding[] {
    return this.inMode(runAlone(this.findingsFor(request)));
  }

  /** `validate` for each request, or the error that it would throw. This is faster than one by one. */
  validateEach(requests: readonly Request[]): (Finding[] | Error)[] {
    const verdicts = runBatch(requests.map((request) => this.findingsFor(request)));
    return verdicts.map((verdict) => (Array.isArray(verdict) ? this.inMode(verdict) : verdict));
  }

  /** The refusals of `validate`, without the work for rules that can only warn. */
  refusalsOf(request: Request): Finding[] {
    if (this.mode === "warn") return [];
    return runAlone(this.findingsFor(request, withoutWarningRules)).filter(isRefusal);
  }

  private inMode(findings: Finding[]): Finding[] {
    return this.mode === "warn" ? findings.map(asWarning) : findings;
  }

  private *findingsFor(request: Request, narrow = (handling: Handling): Handling => handling): Work<Finding[]> {
    const handlings = request.subresource ? [] : this.handlingsFor(request).map(narrow);
    const moves = request.subresource ? [] : this.movesIn(request);
    const kind = (handlings[0] ?? moves[0])?.kind;
    if (!kind) return [];
    const { object, excess } = normalize(request.object);
    if (excess) return [pastLimit(kind, excess.path, excess.message)];

    const { side, oldSide } = this.storedSides(handlings, object, request);
    const sides = { side, oldSide, earlier: this.earlierSides(handlings, request) };
    const all = yield* runAllRules(handlings, moves, sides, request);
    if (all.length <= MAX_FINDINGS) return withEachPlaceholderOnce(all);
    const message = `the object has more than the limit of ${MAX_FINDINGS} findings; fix these first`;
    return [pastLimit(kind, FieldPath.of("spec"), message), ...all];
  }

  /** The object with the defaults that the policy lets us write. */
  applyDefaults(request: Request): KubeObject {
    return this.writesDefaults ? this.withDefaults(request) : request.object;
  }

  /** The object with our defaults, and never the server's. It is the same object if it needs none. */
  withDefaults(request: Request): KubeObject {
    const write = request.subresource || "object";
    if (write !== "object" && write !== "status") return request.object;
    const [handling] = this.handlingsFor(request);
    if (!handling || handling.defaults[write].length === 0) return request.object;
    const { object, excess } = normalize(request.object);
    if (excess) return request.object;
    const sides = this.sidesOf(object, request);
    const { edits } = suggestionBudget.during(() => readDefaulted(handling.kind, handling.defaults[write], sides));
    return applyEdits(request.object, edits);
  }

  /** A manifest that was applied in the past, with the server's defaults and without ours. It is the same object if it gets none. */
  withServerDefaults(request: Request): KubeObject {
    return this.handlingsFor(request).reduce((sent, { kind, serverDefaults }) => {
      if (serverDefaults.length === 0) return sent;
      const { object, excess } = normalize(sent);
      if (excess) return sent;
      const sides = { ...asUpdateOfItself(this.sidesOf(object, request).side), oldSide: undefined };
      return applyEdits(sent, suggestionBudget.during(() => readDefaulted(kind, serverDefaults, sides)).edits);
    }, request.object);
  }

  /** The findings that `validate` can no longer give once the defaults are written. */
  findingsBeforeDefaults(request: Request): Finding[] {
    const findings: Finding[] = [];
    for (const handling of request.subresource || !this.writesDefaults ? [] : this.handlingsFor(request)) {
      const rules = handling.rules.filter(({ rule }) => rule.readsReceived);
      if (rules.length === 0) continue;
      const { object, excess } = normalize(request.object);
      if (excess) continue;
      runAlone(runRules({ ...handling, rules }, this.sidesOf(object, request), request, findings));
    }
    return findings;
  }

  /**
   * What rules of this kind would see; undefined if they would not run. A plan passes `oldInventory`, because a change
   * may edit related objects too.
   */
  views<V extends View>(kind: Kind<V>, request: Request, oldInventory?: Inventory): Views<V> | undefined {
    const handlings = this.handlingsFor(request);
    const handling = handlings.find((each) => each.kind === kind);
    if (!handling) return undefined;
    const sides = this.storedSides(handlings, normalize(request.object).object, request, oldInventory);
    return readViews(kind, handling.defaults.object, sides) as Views<V>;
  }

  /** Several kinds may claim one object, as a provider and Gardener itself do with a Shoot. */
  private claimantsOf(object: KubeObject, inventory: Inventory): Handling[] {
    return this.handlingsByKindName.get(object.kind)?.filter(({ kind }) => isOfKind(object, kind, inventory)) ?? [];
  }

  private handlingsFor({ object, oldObject, inventory }: Request): Handling[] {
    // No rule or default may block the removal of a finalizer.
    if (oldObject && isBeingDeleted(oldObject)) return [];
    const claiming = this.claimantsOf(object, inventory).filter(({ kind }) => !kind.isExempt?.(object));
    return claiming[0]?.isEnabled ? claiming : [];
  }

  /** The kinds that an update moves the object into or out of, where a rule judges such a move. */
  private movesIn({ object, oldObject, inventory }: Request): Handling[] {
    if (!oldObject || isBeingDeleted(oldObject)) return [];
    return this.judgingMoves.filter(
      ({ kind }) =>
        isOfResource(object, kind.resource) &&
        isOfKind(object, kind, inventory) !== isOfKind(oldObject, kind, inventory),
    );
  }

  private sidesOf(object: KubeObject, request: Request, oldInventory?: Inventory): Sides {
    const { oldObject, inventory, dryRun = false } = request;
    const { preset, now, mayRefuse } = this;
    const circumstances: Circumstances = {
      oldInventory: request.oldInventory,
      inventory,
      dryRun,
      preset,
      isUpdate: oldObject !== undefined,
      now,
      mayRefuse,
      printable: this.catalogue.printable,
    };
    const old = oldObject && normalize(oldObject);
    const oldSide = old && {
      object: old.object,
      written: this.manifestOf(old.object, request.oldWritten),
      isPastLimit: old.excess !== undefined,
      circumstances: oldInventory ? { ...circumstances, inventory: oldInventory } : circumstances,
    };
    return { side: { object, written: this.manifestOf(object, request.written), circumstances }, oldSide };
  }

  /** Without the server part, the objects come from a cluster. */
  private manifestOf(object: KubeObject, written: KubeObject | undefined): KubeObject | undefined {
    return this.hasServerPart ? (written ?? (isDump(object) ? undefined : object)) : undefined;
  }

  private earlierSides(handlings: Handling[], request: Request): Sides["earlier"] {
    const { oldObject, oldInventory: inventory } = request;
    if (!oldObject || !inventory) return undefined;
    const earlier = { ...request, inventory, written: request.oldWritten };
    return lazy(() => this.storedSides(handlings, normalize(oldObject).object, earlier));
  }

  /** Both sides with the server's defaults, if the engine has any. */
  private storedSides(handlings: Handling[], object: KubeObject, request: Request, oldInventory?: Inventory): Sides {
    let sides = this.sidesOf(object, request, oldInventory);
    for (const { kind, serverDefaults } of handlings) {
      if (serverDefaults.length > 0) sides = withServerDefaults(kind, serverDefaults, sides);
    }
    return sides;
  }
}
