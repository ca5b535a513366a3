import type { Command } from "commander";
import { addClusterOptions, type ClusterOptions } from "../options.js";

export function addUnregister(program: Command): void {
  const command = program.command("unregister").description("remove the webhook's two configurations from a cluster");
  addClusterOptions(command);
  command.action(async (options: ClusterOptions) => {
    const { connect } = await import("../../cluster/client.js");
    const { NAME } = await import("../../webhook/registration/configurations.js");
    const { Registration } = await import("../../webhook/registration/registration.js");
    const client = connect(options);
    for await (const { kind, existed } of new Registration(client).unregister()) {
      process.stdout.write(`${kind} ${NAME} ${existed ? "removed from" : "was not in"} ${client.server}\n`);
    }
  });
}
