import { Option, type Command } from "commander";
import { addChangeOptions, loadChange, type ChangeOptions } from "../change.js";
import { addDataOption, addPolicyOptions, type PolicyOptions } from "../options.js";

interface DefaultOptions extends ChangeOptions, PolicyOptions {
  format: "yaml" | "json";
}

export function addDefault(program: Command): void {
  const command = program
    .command("default")
    .description("print manifests with their defaults")
    .argument("<path...>", "files, folders, or - for standard input")
    .addOption(new Option("--format <format>", "the output's form").choices(["yaml", "json"]).default("yaml"));
  addDataOption(command);
  addChangeOptions(command);
  addPolicyOptions(command);
  command.action(async (paths: string[], options: DefaultOptions) => {
    const { loadEngine } = await import("../load-engine.js");
    const { defaultedObjects } = await import("../default.js");
    const { objectsAsJson, objectsAsYaml } = await import("../../report/objects.js");
    const engine = loadEngine(options);
    const objects = defaultedObjects(await loadChange(paths, options, engine), engine);
    for (const piece of (options.format === "json" ? objectsAsJson : objectsAsYaml)(objects))
      process.stdout.write(piece);
  });
}
