// The shipped manifests in a real API server, and Gardener's shape at work.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "../../src/kubernetes/client.js";
import { shoots } from "../../src/providers/gardener/resources.js";
import { ENDPOINTS, NAME } from "../../src/webhook/registration/configurations.js";
import { ofKind } from "../support/chart.js";
import { runCommand } from "../support/cli.js";
import { example, ROOT } from "../support/examples.js";
import { certificateFiles } from "../support/kubernetes/certificates.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { build, caBundles, relaxTimeouts, shippedToken } from "../support/kubernetes/manifests.js";
import { filesOf } from "../support/kubernetes/pod.js";
import { freePort } from "../support/kubernetes/processes.js";
import { Replica } from "../support/kubernetes/replica.js";
import { gardenerCrds } from "../support/kubernetes/stand-in-crds.js";
import { withApiServer } from "../support/kubernetes/with-api-server.js";
import { isRefusedPolicy, tryShoot, Writer } from "../support/kubernetes/writer.js";

const CONFIGURATION = "validatingwebhookconfigurations.admissionregistration.k8s.io";
const ACCOUNT = "system:serviceaccount:provider-admission:provider-admission";

withApiServer(
  "the manifests",
  async (t, apiServer) => {
    const restricted = "pod-security.kubernetes.io/enforce=restricted";
    await apiServer.apply([example("context/openstack-profile"), example("valid/openstack-shoot")]);
    await apiServer.kubectlOk(["create", "namespace", "garden"]);
    await apiServer.kubectlOk(["label", "namespace", "garden", restricted]);

    const tryToGuardSecrets = async (account: string) => {
      const patch = JSON.stringify([{ op: "add", path: "/webhooks/0/rules/0/resources/-", value: "secrets" }]);
      const args = ["patch", "mutatingwebhookconfiguration", NAME, "--type=json", "-p", patch, "--as", account];
      return (await apiServer.kubectl(args)).stderr;
    };

    for (const folder of ["overlays/cert-manager", "overlays/gardener/runtime", "base"]) {
      await t.test(`${folder} applies, and its pod is restricted`, async (t) => {
        // cert-manager's own kinds are not installed here.
        const objects = (await build(apiServer, folder)).filter(({ apiVersion }) => !/^cert-manager/.test(apiVersion));
        t.notMatch(JSON.stringify(objects), '"caBundle":');
        t.match(await apiServer.kubectl(["apply", "--warnings-as-errors", "-f", "-"], objects), { status: 0 });

        const { metadata, spec } = objects.find(({ kind }) => kind === "Deployment");
        const { namespace } = metadata;
        const subjects = objects.flatMap(({ subjects = [] }) => subjects);
        t.strictSame(new Set(subjects.map((subject) => subject.namespace)), new Set([namespace]));
        const createPod = (spec: object) =>
          apiServer.kubectl(
            ["create", "--dry-run=server", "-f", "-"],
            [{ apiVersion: "v1", kind: "Pod", metadata: { name: "webhook", namespace }, spec }],
          );
        t.match(await createPod(spec.template.spec), { status: 0, stderr: /^$/ });
        t.match((await createPod({ ...spec.template.spec, securityContext: {} })).stderr, "violates PodSecurity");

        // Every flag is parsed before the first file is missed.
        const args = spec.template.spec.containers[0].args.map((arg) => arg.replace("$(POD_NAMESPACE)", namespace));
        t.match(await runCommand(args), { status: 2, stderr: /config\/provider-admission.yaml/ });
      });
    }

    await t.test("a first install can leave the registration for last", async (t) => {
      const apply = ["apply", "-k", "manifests/base", "--dry-run=server", "-o", "name"];
      const applied = await apiServer.kubectlOk([...apply, "-l", "app.kubernetes.io/component!=registration"]);
      t.match(applied, "deployment.apps/provider-admission");
      t.notMatch(applied, "webhookconfiguration");
    });

    await t.test("a server-side apply, as by Flux, keeps what the webhook fills in", async (t) => {
      const secret = ["secret", "provider-admission-tls", "-n", "provider-admission"];
      await apiServer.kubectlOk([
        "patch",
        ...secret,
        "-p",
        '{"stringData":{"version":"1"}}',
        "--field-manager=webhook",
      ]);
      await apiServer.client.patch(ENDPOINTS.mutate, { name: NAME }, [
        { op: "add", path: "/webhooks/0/clientConfig/caBundle", value: btoa("filled") },
      ]);
      await apiServer.kubectlOk(["apply", "--server-side", "--force-conflicts", "-k", "manifests/base"]);
      t.equal((await caBundles(apiServer))[0], "filled");
      t.equal(await apiServer.kubectlOk(["get", ...secret, "-o", "jsonpath={.data.version}"]), btoa("1"));
    });

    await t.test("the shipped config file is valid", async (t) => {
      t.match(await runCommand(["rules"], { cwd: join(ROOT, "manifests/base/workload") }), { status: 0 });
    });

    await t.test("the account can do no more than it needs", async (t) => {
      const answers = {
        "get secret/provider-admission-tls": "yes",
        "get secret/another": "no",
        "list secrets": "no",
        "create secrets": "no",
        [`patch ${CONFIGURATION}/provider-admission`]: "yes",
        [`patch ${CONFIGURATION}/another`]: "no",
        [`create ${CONFIGURATION}`]: "no",
        "list shoots": "no",
        "update cloudprofiles": "no",
      };
      for (const [action, answer] of Object.entries(answers)) {
        const question = ["auth", "can-i", ...action.split(" "), "--as", ACCOUNT, "-n", "provider-admission"];
        t.equal((await apiServer.kubectl(question)).stdout.trim(), answer, action);
      }
      t.match(await tryToGuardSecrets(ACCOUNT), "may change only caBundle");
    });

    await t.test("Gardener's shape: by URL, with a token file", { timeout: 300_000 }, async (t) => {
      await apiServer.kubectlOk(["delete", "-f", "manifests/base/webhooks.yaml", "-f", "manifests/base/policy.yaml"]);
      await apiServer.kubectlOk(["apply", "-k", "manifests/overlays/gardener/garden"]);
      await apiServer.kubectlOk(["create", "secret", "generic", "first-token", "-n", "kube-system"]);
      const bound = ["--bound-object-kind=Secret", "--bound-object-name=first-token"];
      const firstToken = await shippedToken(apiServer, "kube-system", ...bound);

      // The overlay's own kubeconfig, beside the keys that Gardener's token requestor would write.
      const stringData = {
        token: firstToken,
        "bundle.crt": readFileSync(join(apiServer.folder, "certs/apiserver.crt"), "utf8"),
      };
      await apiServer.kubectlOk([
        "patch",
        "secret",
        `${NAME}-garden-access`,
        "-n",
        "garden",
        "-p",
        JSON.stringify({ stringData }),
      ]);
      const { volumes } = ofKind(await build(apiServer, "overlays/gardener/runtime"), "Deployment").spec.template.spec;
      const files = await filesOf(
        apiServer,
        "garden",
        volumes.find(({ name }) => name === "kubeconfig"),
      );
      files.kubeconfig = files.kubeconfig.replace(/https:[^"]+/, apiServer.url);
      for (const [name, text] of Object.entries(files)) writeFileSync(join(apiServer.folder, name), text);
      const tokenFile = join(apiServer.folder, "token");

      const port = await freePort();
      const certDir = join(apiServer.folder, "webhook-certs");
      mkdirSync(certDir);
      const webhook = new Replica(apiServer, port, [
        `--kubeconfig=${join(apiServer.folder, "kubeconfig")}`,
        `--register-url=https://127.0.0.1:${port}/`,
        `--cert-dir=${certDir}`,
      ]);
      t.teardown(() => webhook.process.stop());
      await webhook.ready();
      await relaxTimeouts(apiServer);
      await eventually("the API server calls it", async () => isRefusedPolicy(await tryShoot(apiServer, "none")));
      const writer = new Writer(apiServer);
      t.teardown(() => writer.stop());

      await t.test("a broken certificate file leaves the last good pair", async (t) => {
        const good = readFileSync(join(certDir, "tls.crt"), "utf8");
        writeFileSync(join(certDir, "tls.crt"), good.slice(0, 200));
        await eventually("it notices", () => webhook.timesLogged("keeping the last good certificate"));
        t.ok(await webhook.serves(good));
        t.strictSame(await writer.problemsSoFar(), []);
      });

      await t.test("with a rotated token, it publishes a rotated CA and changes nothing else", async (t) => {
        writeFileSync(tokenFile, await shippedToken(apiServer, "kube-system"));
        await apiServer.kubectlOk(["delete", "secret", "first-token", "-n", "kube-system"]);
        const stale = connect({ kubeconfig: apiServer.writeKubeconfig("stale", { token: firstToken.trim() }) });
        await eventually("the first token is void", async () => (await stale.discover(shoots).catch((e) => e)).status);

        const files = await certificateFiles(["127.0.0.1"]);
        for (const [name, text] of Object.entries(files)) writeFileSync(join(certDir, name), text);
        await eventually("the new certificate is served", () => webhook.serves(files["tls.crt"]));

        t.ok((await caBundles(apiServer)).every((bundle) => bundle.includes(files["ca.crt"])));
        const get = ["get", CONFIGURATION, "provider-admission", "-o", "jsonpath={.webhooks[0].timeoutSeconds}"];
        t.equal(await apiServer.kubectlOk(get), "30", "the relaxed timeout is kept");
        t.equal(webhook.timesLogged("Unauthorized"), 0);
        t.equal(webhook.timesLogged(firstToken.trim()), 0);
        t.strictSame(await writer.problemsSoFar(), []);
      });

      await t.test("the account cannot have other objects sent to it", async (t) => {
        t.match(await tryToGuardSecrets(`system:serviceaccount:kube-system:${NAME}`), "may register only for");
      });

      await t.test("after unregister and a fresh apply, it says that it is not guarding", async (t) => {
        await writer.stop();
        const gauge = async () => (await webhook.send("/metrics")).text.match(/registered\{route="validate"\} (\d)/)[1];
        t.equal(await gauge(), "1");
        // It may have said so at its start too, before it had registered.
        const reports = () => webhook.timesLogged("shoots.validate.provider-admission is missing");
        const earlier = reports();
        await runCommand(["unregister", "--kubeconfig", apiServer.kubeconfig]);
        await apiServer.kubectlOk(["apply", "-k", "manifests/overlays/gardener/garden"]);
        await eventually("it logs why", () => reports() > earlier);
        t.equal(await gauge(), "0");
      });
    });

    await t.test("serve ends with the reason when it lacks a right", async (t) => {
      await apiServer.kubectlOk(["create", "serviceaccount", "powerless"]);
      const token = (await apiServer.kubectlOk(["create", "token", "powerless"])).trim();
      const flags = ["--kubeconfig", apiServer.writeKubeconfig("powerless", { token }), "--port=0"];
      const secret = "--cert-secret=provider-admission/provider-admission-tls";
      t.match(await runCommand(["serve", ...flags, secret]), { status: 2, stderr: /403 .*powerless.* cannot get/ });
    });
  },
  { crds: gardenerCrds },
);
