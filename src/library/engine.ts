import { predictApply } from "../change/apply/predict.js";
import { checkPolicy } from "../config/check-policy.js";
import { PolicyError } from "../engine/rule-settings.js";
import { joinCatalogues, withServerPart } from "../engine/catalogue.js";
import { Engine as FullEngine, type Request } from "../engine/engine.js";
import type { Finding } from "../engine/finding.js";
import type { Inventory } from "../engine/inventory.js";
import { isList, type JsonObject } from "../engine/json.js";
import { everyKind, type KubeObject } from "../engine/kube-object.js";
import type { Mode } from "../engine/levels.js";
import type { Policy } from "../engine/policy.js";
import { showAll } from "../engine/wording.js";
import { ObjectStore } from "../inventory/object-store.js";
import { catalogue, providers } from "../providers/index.js";
import { OPT_IN_PROVIDERS, optInProvidersExcept, type OptInProvider } from "../providers/opt-in.js";
import type { CustomRule } from "./custom-rule.js";
import { OwnRules } from "./own-rules.js";

/** The settings of the config file, and rules of your own. */
export interface EngineOptions extends Policy {
  readonly customRules?: readonly CustomRule[];
  /** Also repeats the checks that the cluster makes by itself, which gives the verdict of `lint`. Not for a webhook. */
  readonly serverRules?: boolean;
  /** As `serve --enable-providers`. With `serverRules`, all are enabled. */
  readonly enableProviders?: readonly OptInProvider[];
}

export interface EngineRequest {
  readonly object: KubeObject;
  /** With it, the request is an update. */
  readonly oldObject?: KubeObject | undefined;
  /** By default, empty. */
  readonly inventory?: Inventory | undefined;
  readonly subresource?: string | undefined;
  readonly dryRun?: boolean | undefined;
}

export interface Engine {
  /** Under `warn`, `admissionPlugin` also allows an object on which a rule throws. */
  readonly mode?: Mode;
  /** Every finding for the object with its defaults. It is refused if one has the level `deny`. */
  validate(request: EngineRequest): Finding[];
  /** The object with its defaults. The given object is not changed. */
  applyDefaults(request: EngineRequest): KubeObject;
}

const withServerRules = withServerPart(catalogue);
const serverFilled = providers.flatMap((provider) => provider.serverFilled);

function checked(options: Policy): Policy {
  // Through JSON, an option that is `undefined` counts as absent, and the caller's later edits do not reach us.
  const { policy, problems } = checkPolicy(JSON.parse(JSON.stringify({ version: 1, ...options })) as JsonObject);
  if (problems.length > 0) throw new PolicyError(problems.join("\n"));
  return policy;
}

function checkedNames(names: unknown): readonly OptInProvider[] {
  if (isList(names) && names.every((name) => OPT_IN_PROVIDERS.some((known) => known === name))) {
    return names as OptInProvider[];
  }
  throw new PolicyError(`enableProviders must be a list with any of ${showAll([...OPT_IN_PROVIDERS])}`);
}

/** Throws a PolicyError for options that the config file could not hold, and for a rule that could never run. */
export function createEngine(options: EngineOptions = {}): Engine {
  const { customRules = [], serverRules, enableProviders = [], ...policy } = options;
  const enabled = checkedNames(enableProviders);
  const notEnabled = serverRules ? [] : optInProvidersExcept(enabled);
  const own = new OwnRules({ findsEveryKind: true, notEnabled });
  for (const rule of customRules) own.add(rule);
  const engine = new FullEngine(joinCatalogues(catalogue, own.catalogue), checked(policy), { serverRules, notEnabled });
  const empty = createInventory();
  const complete = (request: EngineRequest): Request => ({ ...request, inventory: request.inventory ?? empty });
  const asApplied = (request: Request): Request => ({
    ...request,
    ...predictApply(request, { engine, serverFilled, oldInventory: request.inventory }),
  });
  return {
    mode: engine.mode,
    validate: (request) => engine.validate(serverRules ? asApplied(complete(request)) : complete(request)),
    applyDefaults: (request) => engine.applyDefaults(complete(request)),
  };
}

/** The related objects that rules look up, such as profiles. Do not change them afterwards: make a new inventory. */
export function createInventory(objects: Iterable<KubeObject> = []): Inventory {
  return new ObjectStore([...withServerRules.related, everyKind], objects);
}
