import { activeRules } from "./active-rules.js";
import type { Catalogue } from "./catalogue.js";
import { runDefaults, type Default, type Defaulted, type Write } from "./defaults.js";
import { applyEdits } from "./edit.js";
import { FieldPath } from "./field-path.js";
import type { Finding } from "./finding.js";
import type { Inventory } from "./inventory.js";
import { judge, type ActiveRule } from "./judge.js";
import { readAs, type Circumstances, type Kind, type View } from "./kind.js";
import { isBeingDeleted, isOfResource, versionOf, type KubeObject } from "./kube-object.js";
import type { Level, Preset } from "./levels.js";
import { MAX_FINDINGS } from "./limits.js";
import { normalize } from "./normalize.js";
import type { Policy } from "./policy.js";
import { comparableTo } from "./ratchet.js";

export interface Request {
  readonly object: KubeObject;
  /** Makes it an update. */
  readonly oldObject?: KubeObject | undefined;
  readonly inventory: Inventory;
  readonly subresource?: string | undefined;
  readonly dryRun?: boolean | undefined;
}

/** Both sides of a request as rules see them. */
export interface Views<V> {
  view: V;
  /** Absent on a create, and when the old object was another provider's or exempt. */
  old: V | undefined;
}

/** A rule threw: a fault of ours, or of a user's own rule. */
export class RuleError extends Error {
  override readonly name = "RuleError";

  constructor(
    readonly rule: string,
    cause: unknown,
  ) {
    super(`rule ${rule} failed`, { cause });
  }
}

interface Handling {
  readonly kind: Kind;
  readonly rules: readonly ActiveRule[];
  readonly defaults: Readonly<Record<Write, readonly Default[]>>;
}

/** No level, exemption or old object excuses it. */
function pastLimit({ provider }: Kind, at: FieldPath, message: string): Finding {
  const place = { field: at.toString(), path: at.segments };
  return { rule: `${provider}/schema`, level: "deny", reason: "FieldValueInvalid", message, ...place };
}

/** Gives every verdict. It is pure and synchronous, and never changes the objects that it is given. */
export class Engine {
  readonly preset: Preset;
  private readonly active: readonly ActiveRule[];
  private readonly handlings: readonly Handling[];

  constructor(
    readonly catalogue: Catalogue,
    policy: Policy = {},
    private readonly now: () => Date = () => new Date(),
  ) {
    this.preset = policy.preset ?? "strict";
    this.active = activeRules(catalogue.rules, policy, this.preset);
    this.handlings = catalogue.kinds.map((kind) => {
      const defaultsFor = (write: Write): Default[] =>
        catalogue.defaults.filter(({ kinds, writes = ["object"] }) => kinds.includes(kind) && writes.includes(write));
      return {
        kind,
        rules: this.active.filter(({ rule }) => rule.kinds.includes(kind)),
        defaults: { object: defaultsFor("object"), status: defaultsFor("status") },
      };
    });
  }

  levelOf(id: string): Level {
    return this.active.find(({ rule }) => rule.id === id)?.level ?? "off";
  }

  /** Undefined for an object that is not ours. */
  kindOf(object: KubeObject, inventory: Inventory): Kind | undefined {
    return this.handlingOf(object, inventory)?.kind;
  }

  /** Every finding for the object with its defaults. There are none for an object that is not ours. */
  validate(request: Request): Finding[] {
    const handling = request.subresource ? undefined : this.handlingFor(request);
    if (!handling) return [];
    const { kind, rules } = handling;
    const { object, excess } = normalize(request.object);
    if (excess) return [pastLimit(kind, excess.path, excess.message)];

    const { view, old } = this.readBoth(handling, object, request);
    const comparableOld = old && comparableTo(kind, view, old);
    const subject = { kind, sent: request.object, view, old, comparableOld, now: this.now };
    const findings: Finding[] = [];
    for (const active of rules) {
      try {
        judge(active, subject, findings);
      } catch (error) {
        throw new RuleError(active.rule.id, error);
      }
      if (findings.length <= MAX_FINDINGS) continue;
      const message = `the object has more than the limit of ${MAX_FINDINGS} findings; mend these first`;
      return [pastLimit(kind, FieldPath.of("spec"), message), ...findings];
    }
    return findings;
  }

  /** The object with its defaults; the very same object if it needs none. */
  applyDefaults(request: Request): KubeObject {
    const write = request.subresource || "object";
    if (write !== "object" && write !== "status") return request.object;
    const handling = this.handlingFor(request);
    if (!handling || handling.defaults[write].length === 0) return request.object;
    const { object, excess } = normalize(request.object);
    if (excess) return request.object;
    return applyEdits(request.object, this.read(handling, write, object, request).edits);
  }

  /** What rules of this kind would see; undefined if they would not run. */
  views<V extends View>(kind: Kind<V>, request: Request): Views<V> | undefined {
    const handling = this.handlingFor(request);
    if (handling?.kind !== kind) return undefined;
    return this.readBoth(handling, normalize(request.object).object, request) as Views<V>;
  }

  private handlingOf(object: KubeObject, inventory: Inventory): Handling | undefined {
    return this.handlings.find(
      ({ kind }) =>
        isOfResource(object, kind.resource) &&
        kind.resource.versions.includes(versionOf(object.apiVersion)) &&
        kind.claims(object, inventory),
    );
  }

  private handlingFor({ object, oldObject, inventory }: Request): Handling | undefined {
    // Nothing may keep a finalizer from being removed.
    if (oldObject && isBeingDeleted(oldObject)) return undefined;
    const handling = this.handlingOf(object, inventory);
    return handling?.kind.isExempt?.(object) ? undefined : handling;
  }

  private read(
    { kind, defaults }: Handling,
    write: Write,
    object: KubeObject,
    { oldObject, inventory, dryRun = false }: Request,
  ): Defaulted<View> & { stored: View | undefined } {
    const circumstances: Circumstances = { inventory, dryRun, preset: this.preset, isUpdate: oldObject !== undefined };
    const stored = oldObject && readAs(kind, normalize(oldObject).object, circumstances);
    const { view, edits } = runDefaults(kind, defaults[write], readAs(kind, object, circumstances), stored);
    return { view, edits, stored };
  }

  private readBoth(handling: Handling, object: KubeObject, request: Request): Views<View> {
    const { kind, defaults } = handling;
    const { oldObject, inventory } = request;
    const { view, stored } = this.read(handling, "object", object, request);
    const wasJudged = stored && oldObject && kind.claims(oldObject, inventory) && !kind.isExempt?.(oldObject);
    return { view, old: wasJudged ? runDefaults(kind, defaults.object, stored, stored).view : undefined };
  }
}
