import { catalogue } from "../catalogue.js";
import { DEFAULT_CONFIG_FILE, readPolicy } from "../config/config-file.js";
import { PolicyError } from "../engine/active-rules.js";
import { Engine } from "../engine/engine.js";
import { InputError } from "../input/input-error.js";
import type { PolicyOptions } from "./options.js";

/** The engine as the config file and the flags have it. Flags win. */
export function loadEngine({ preset, config }: PolicyOptions): Engine {
  const policy = readPolicy(config);
  try {
    return new Engine(catalogue, preset ? { ...policy, preset } : policy);
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    throw new InputError(`${config ?? DEFAULT_CONFIG_FILE}: ${error.message}`, { cause: error });
  }
}
