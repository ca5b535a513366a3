// Finds and reads clouds.yaml and secure.yaml. They hold secrets, so no message quotes their text.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseAllDocuments, type Document } from "yaml";
import { childOf, isObject, type JsonObject } from "../../engine/json.js";
import { oneOf, show } from "../../engine/wording.js";
import { withoutYamlDebug } from "../../process/yaml-debug.js";
import { ReconcileError } from "../errors.js";

export function unusableCredentials(problem: string): ReconcileError {
  return new ReconcileError(problem, { code: "configuration", resource: "OpenStack credentials" });
}

export function homeOf(env: NodeJS.ProcessEnv): string {
  return env.HOME || homedir();
}

function searchFolders(env: NodeJS.ProcessEnv): string[] {
  const configHomes = [env.XDG_CONFIG_HOME, join(homeOf(env), ".config"), "/etc/xdg", "/etc"];
  return [".", ...configHomes.flatMap((home) => (home ? join(home, "openstack") : []))];
}

function findFile(stem: string, env: NodeJS.ProcessEnv): string | undefined {
  return searchFolders(env)
    .flatMap((folder) => ["yaml", "yml", "json"].map((suffix) => join(folder, `${stem}.${suffix}`)))
    .find((file) => existsSync(file));
}

export function readSettingsFile(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw unusableCredentials(`cannot read ${file}: ${(error as Error).message}`);
  }
}

function contentOf(document: Document, file: string): unknown {
  const advice = "check the indentation, and that a value with special characters has quotes";
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    throw unusableCredentials(`${file}:${fault.linePos?.[0].line ?? 1} is not valid YAML (${fault.code}); ${advice}`);
  }
  try {
    return document.toJS();
  } catch {
    throw unusableCredentials(`${file} has a YAML alias that cannot be resolved; ${advice}`);
  }
}

function cloudsIn(file: string): JsonObject {
  // Under the failsafe schema a password such as 0123 or 1e5 stays a string.
  const documents = withoutYamlDebug(() =>
    parseAllDocuments(readSettingsFile(file), {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      logLevel: "error",
    }),
  );
  const [content, ...others] = documents.map((document) => contentOf(document, file)).filter(Boolean);
  if (others.length > 0) throw unusableCredentials(`${file} has several YAML documents; join them into one`);
  const clouds = childOf(content, "clouds");
  return isObject(clouds) ? clouds : {};
}

/** The named cloud's entry in each file that has one: secure.yaml, which wins, and then clouds.yaml. */
export function cloudEntries(name: string, env: NodeJS.ProcessEnv): JsonObject[] {
  const files = [
    env.OS_CLIENT_SECURE_FILE || findFile("secure", env),
    env.OS_CLIENT_CONFIG_FILE || findFile("clouds", env),
  ].filter((file) => file !== undefined);
  if (files.length === 0) {
    throw unusableCredentials(`cloud ${show(name)} needs a clouds.yaml in one of ${searchFolders(env).join(", ")}`);
  }
  const contents = files.map(cloudsIn);
  const entries = contents.map((clouds) => childOf(clouds, name)).filter(isObject);
  if (entries.length > 0) return entries;
  const names = [...new Set(contents.flatMap((clouds) => Object.keys(clouds)))].filter((other) => other !== name);
  const advice = names.length > 0 ? `use ${oneOf(names, name)}` : 'add it under "clouds"';
  throw unusableCredentials(`there is no cloud ${show(name)} in ${files.join(" or ")}; ${advice}`);
}
