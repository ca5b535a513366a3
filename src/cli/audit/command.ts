import type { Command } from "commander";
import type { Context } from "../context.js";
import { addClusterOptions, addDataOption, addFindingsOptions, addOptInOption, addPolicyOptions } from "../options.js";
import type { AuditOptions } from "./run.js";

export function addAudit(program: Command, context: Context): void {
  const command = program
    .command("audit")
    .description("check the objects in a cluster as if each were created now; changes nothing")
    .option("-n, --namespace <name>", "check only this namespace (default: all, whatever the context's namespace is)");
  addClusterOptions(command);
  addDataOption(command);
  addFindingsOptions(command);
  addPolicyOptions(command);
  addOptInOption(command, "none");
  command.action(async (options: AuditOptions) => {
    const { runAudit } = await import("./run.js");
    context.exitCode = await runAudit(options, context);
  });
}
