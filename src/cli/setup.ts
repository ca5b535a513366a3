import type { ChangeSetting } from "../change/change.js";
import { readConfig, type Config } from "../config/config-file.js";
import { PolicyError } from "../engine/rule-settings.js";
import { joinCatalogues, withServerPart, type Catalogue } from "../engine/catalogue.js";
import { Engine, type EngineSettings } from "../engine/engine.js";
import { InputError } from "../engine/input-error.js";
import type { Resource } from "../engine/kube-object.js";
import type { Planner } from "../plan/planner.js";
import type { Upgrader } from "../upgrade/upgrader.js";
import type { Context } from "./context.js";
import type { PolicyOptions } from "./options.js";

/** What the commands take from the providers, the config file and the terminal. */
export interface Setup extends ChangeSetting {
  readonly planners: readonly Planner[];
  readonly loadUpgraders: () => Promise<Upgrader[]>;
  /** For each provider, the kinds that it judges or looks up. */
  readonly families: readonly (readonly Resource[])[];
}

/** Flags win over the config file. */
function engineOf(
  catalogue: Catalogue,
  { policy, layout }: Config,
  { preset = policy.preset, mode = policy.mode, now }: PolicyOptions,
  settings: EngineSettings,
): Engine {
  try {
    return new Engine(catalogue, { ...policy, preset, mode }, now ? { ...settings, now: () => now } : settings);
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    throw new InputError(`${layout.file}: ${error.message}`, { cause: error });
  }
}

function resourcesOf(provider: Catalogue): Resource[] {
  const { kinds, related } = withServerPart(provider);
  return [...kinds.map(({ resource }) => resource), ...related.filter(({ isIncidental }) => !isIncidental)];
}

export interface SetupSettings extends EngineSettings {
  /** The related objects come only from files, so a plugin's rules can find every kind. */
  readonly findsEveryKind?: boolean;
}

export async function loadSetup(
  options: PolicyOptions,
  { loadProviders, terminal, env }: Context,
  settings: SetupSettings = {},
): Promise<Setup> {
  const providers = await loadProviders();
  const families = providers.map(resourcesOf);
  const planners = providers.map(({ planner }) => planner);
  const config = readConfig(options.config);
  const own = { ...settings, note: terminal.note };
  const plugins = options.plugin ? [await (await import("./plugins.js")).loadPlugins(options.plugin, own)] : [];
  return {
    engine: engineOf(joinCatalogues(...providers, ...plugins), config, options, settings),
    layout: config.layout,
    planners,
    loadUpgraders: () => Promise.all(providers.flatMap(({ loadUpgrader }) => loadUpgrader?.() ?? [])),
    families: [...families, ...plugins.map(resourcesOf)],
    serverFilled: providers.flatMap(({ serverFilled }) => serverFilled),
    knownResources: [...new Set([...families.flat(), ...planners.flatMap(({ resources }) => resources)])],
    stdin: terminal.stdin,
    warn: terminal.warn,
    note: terminal.note,
    showProgress: terminal.showProgress,
    env,
  };
}
