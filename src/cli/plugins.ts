// `--plugin`: the only way in which a command runs a user's code.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Catalogue } from "../engine/catalogue.js";
import { InputError } from "../engine/input-error.js";
import { isList } from "../engine/json.js";
import { repeatDetector } from "../engine/lists.js";
import { messageOf } from "../engine/wording.js";
import { OwnRules, type OwnRuleSettings } from "../library/own-rules.js";

const LOADING_SECONDS = 30;

/** Fails when the time is up, or when nothing is left that could end the plugin's top-level `await`. */
async function failWhenStuck(signal: AbortSignal): Promise<never> {
  const problem = await Promise.race([
    once(process, "beforeExit", { signal }).then(() => "it awaits a promise that never settles"),
    sleep(LOADING_SECONDS * 1000, `it did not finish loading in ${LOADING_SECONDS} seconds`, { signal, ref: false }),
  ]);
  throw new Error(problem);
}

async function importPlugin(file: string): Promise<unknown> {
  const loading = new AbortController();
  try {
    return await Promise.race([import(pathToFileURL(file).href), failWhenStuck(loading.signal)]);
  } finally {
    loading.abort();
  }
}

async function rulesIn(file: string): Promise<unknown[]> {
  if (!existsSync(file)) throw new Error("there is no such file");
  const { default: rules } = (await importPlugin(file)) as { default?: unknown };
  if (!isList(rules)) throw new Error("its default export must be a list of rules");
  return rules;
}

export async function loadPlugins(files: readonly string[], settings: OwnRuleSettings): Promise<Catalogue> {
  const own = new OwnRules(settings);
  const isRepeat = repeatDetector();
  for (const file of files.filter((each) => !isRepeat(resolve(each)))) {
    try {
      for (const rule of await rulesIn(file)) own.add(rule, file);
    } catch (error) {
      throw new InputError(`cannot load the plugin ${file}: ${messageOf(error)}`, { cause: error });
    }
  }
  return own.catalogue;
}
