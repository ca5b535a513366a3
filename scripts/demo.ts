// Starts a real API server and the webhook, applies the examples with kubectl, and cleans up.
import { styleText } from "node:util";
import { ApiServer } from "../test/support/kubernetes/api-server.js";
import { findBinaries, HOW_TO_GET_BINARIES } from "../test/support/kubernetes/binaries.js";
import { eventually } from "../test/support/kubernetes/eventually.js";
import { freePort } from "../test/support/kubernetes/processes.js";
import { Replica } from "../test/support/kubernetes/replica.js";

const EXAMPLES = "manifests/examples";
const FAMILIES = {
  "server-groups": "OpenStack server groups",
  vmo: "Azure VMO",
  "failure-domains": "Failure domains",
  "named-nics": "Pre-existing NICs",
  flexible: "Flexible scale sets",
};
const IS_ACCEPTED = { "good.yaml": true, "bad.yaml": false, "refused-update.yaml": false };

function heading(text: string): void {
  console.log(styleText("bold", `\n# ${text}`));
}

async function apply(apiServer: ApiServer, path: string, shouldPass: boolean): Promise<void> {
  const args = ["apply", "--server-side", "-f", `${EXAMPLES}/${path}`];
  console.log(styleText("cyan", `\n$ kubectl ${args.join(" ")}`));
  const { status, stdout, stderr } = await apiServer.kubectl(args);
  process.stdout.write(stdout + styleText("red", stderr));
  if (shouldPass ? status !== 0 : !stderr.includes(" is invalid:")) {
    throw new Error(`${path} should have been ${shouldPass ? "accepted" : "refused"}`);
  }
}

async function demonstrate(apiServer: ApiServer, webhook: Replica): Promise<void> {
  await webhook.ready();
  heading("The profiles and clusters that the examples refer to");
  await apply(apiServer, "namespaces.yaml", true);
  const probe = ["apply", "--dry-run=server", "-f", `${EXAMPLES}/server-groups/bad.yaml`];
  await eventually("the API server calls the webhook", async () => (await apiServer.kubectl(probe)).status !== 0);
  await apply(apiServer, "context", true);
  for (const [folder, title] of Object.entries(FAMILIES)) {
    heading(title);
    for (const [file, shouldPass] of Object.entries(IS_ACCEPTED))
      await apply(apiServer, `${folder}/${file}`, shouldPass);
  }
}

if (!findBinaries()) {
  console.error(HOW_TO_GET_BINARIES);
  process.exit(1);
}

console.log("Starting etcd, kube-apiserver (with stand-in CRDs) and the webhook on 127.0.0.1");
const apiServer = await ApiServer.start();
const port = await freePort();
const flags = [`--kubeconfig=${apiServer.kubeconfig}`, `--register-url=https://127.0.0.1:${port}`];
const webhook = new Replica(apiServer, port, flags);
try {
  await demonstrate(apiServer, webhook);
} finally {
  await webhook.process.stop();
  await apiServer.stop();
}
console.log("\nStopped the servers and removed their files.");
