import { readFileSync } from "node:fs";
import { Command } from "commander";
import { addExplain } from "./commands/explain.js";
import { addRules } from "./commands/rules.js";
import { addServe } from "./commands/serve.js";

// Each of these only declares its flags, and imports what it needs when it runs: `lint` never loads Fastify.
const COMMANDS = [addServe, addRules, addExplain];

export function createProgram(): Command {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  const { name, version, description } = JSON.parse(manifest) as Record<"name" | "version" | "description", string>;
  const program = new Command(name).description(description).version(version).exitOverride();
  for (const addTo of COMMANDS) addTo(program);
  return program;
}
