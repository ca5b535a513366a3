import { Command } from "commander";
import { addAudit } from "./commands/audit.js";
import { addDefault } from "./commands/default.js";
import { addExplain } from "./commands/explain.js";
import { addLint } from "./commands/lint.js";
import { addPlan } from "./commands/plan.js";
import { addReconcile } from "./commands/reconcile.js";
import { addRules } from "./commands/rules.js";
import { addServe } from "./commands/serve.js";
import { addUnregister } from "./commands/unregister.js";
import { readPackage } from "./package.js";

// Each of these only declares its flags, and imports what it needs when it runs: `lint` never loads Fastify.
const COMMANDS = [addServe, addUnregister, addLint, addPlan, addAudit, addDefault, addReconcile, addRules, addExplain];

export function createProgram(): Command {
  const { name, version, description } = readPackage();
  const program = new Command(name).description(description).version(version).exitOverride();
  for (const addTo of COMMANDS) addTo(program);
  return program;
}
