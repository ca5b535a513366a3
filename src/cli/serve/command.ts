import { InvalidArgumentError, Option, type Command } from "commander";
import type { Context } from "../context.js";
import { addClusterOptions, addDataOption, addOptInOption, addPolicyOptions, wholeNumber } from "../options.js";
import type { ServeOptions } from "./parts.js";

function baseUrl(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol !== "https:" || url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError("Use an https:// URL without a user, a query or a fragment.");
  }
  return url.href.replace(/\/$/, "");
}

function secretName(text: string): ServeOptions["certSecret"] {
  const [, namespace, name] = /^([a-z\d-]{1,63})\/([a-z\d][a-z\d.-]{0,252})$/.exec(text) ?? [];
  if (namespace && name) return { namespace, name };
  throw new InvalidArgumentError("Use NAMESPACE/NAME, in lower case.");
}

export function addServe(program: Command, context: Context): void {
  const command = program
    .command("serve")
    .description("run the admission webhook")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <port>", "the port to listen on; 0 takes a free one", wholeNumber(0, 65535), 9443)
    .option("--cert-dir <dir>", "the folder of tls.crt, tls.key and ca.crt; generated if it has none", "certs")
    .addOption(
      new Option(
        "--cert-secret <namespace/name>",
        "share and rotate a certificate in this Secret, instead of --cert-dir",
      )
        .argParser(secretName)
        .conflicts("certDir"),
    )
    .option("--register-url <url>", "register the webhook in the cluster under this base URL", baseUrl)
    .option("--client-ca <file>", "reviews need a client certificate from this CA; probes do not")
    .option("--drain <seconds>", "how long to keep answering after SIGTERM or SIGHUP", wholeNumber(0, 3600), 3)
    .addOption(
      new Option("--log-level <level>", "info logs one line per review")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    );
  addDataOption(command);
  addClusterOptions(command);
  addPolicyOptions(command);
  addOptInOption(command, "none, but all on --data alone");
  command.action(async (options: ServeOptions) => {
    const { runServe } = await import("./run.js");
    await runServe(options, context);
  });
}
