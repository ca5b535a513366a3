import type { Command } from "commander";
import type { AuditOptions } from "../audit.js";
import { addFindingsOptions } from "../findings.js";
import { addClusterOptions, addDataOption, addPolicyOptions } from "../options.js";

export function addAudit(program: Command): void {
  const command = program
    .command("audit")
    .description("judge what a cluster holds, as if each object were created now; changes nothing")
    .option("-n, --namespace <name>", "only the objects of this namespace");
  addClusterOptions(command);
  addDataOption(command);
  addFindingsOptions(command);
  addPolicyOptions(command);
  command.action(async (options: AuditOptions) => {
    const { audit } = await import("../audit.js");
    process.exitCode = await audit(options);
  });
}
