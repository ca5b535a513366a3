// The chart in a real API server.
import { connect } from "../../src/kubernetes/client.js";
import { ENDPOINTS, NAME } from "../../src/webhook/registration/configurations.js";
import { CHART, GARDENER, helm, render, renderForGardener } from "../support/chart.js";
import { edited, example } from "../support/examples.js";
import { certificateFiles } from "../support/kubernetes/certificates.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { caBundles } from "../support/kubernetes/manifests.js";
import { filesOf, kubeconfigOf, startPod } from "../support/kubernetes/pod.js";
import { withChartCluster } from "../support/kubernetes/with-chart-cluster.js";
import { isRefusedPolicy, SHOOTS, shootWithPolicy, tryShoot } from "../support/kubernetes/writer.js";

const NAMESPACE = "admission";
const ACCOUNT = { namespace: NAMESPACE, name: NAME };
const HOST = `${NAME}.${NAMESPACE}.svc`;
// On a busy test machine, the webhook can wait seconds for the CPU.
const PATIENT = { timeoutSeconds: 30 };
const ON = { enabled: true };
const EXTRAS = { networkPolicy: ON, serviceMonitor: ON, prometheusRule: ON, dashboard: ON };
const TO_SECRETS = [{ apiGroups: [""], apiVersions: ["v1"], resources: ["secrets"], operations: ["CREATE"] }];

const PLUGIN = `export default [{
  id: "ours/no-alicloud",
  kinds: ["Shoot"],
  finds: [{ apiVersion: "v1", kind: "Namespace", plural: "namespaces", namespaced: false }],
  *check({ object, find }) {
    const { metadata, status } = find({ apiVersion: "v1", kind: "Namespace", name: object.metadata.namespace });
    if (object.spec.provider.type === "alicloud") yield { path: ["spec"], message: metadata.name + " is " + status.phase };
  },
}];`;

withChartCluster("the chart in a cluster", async (t, { apiServer, port, calledHosts }) => {
  const { client } = apiServer;
  const labels = { "pod-security.kubernetes.io/warn": "restricted" };
  await apiServer.apply(
    [NAMESPACE, "garden"].map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } })),
  );

  const release = (verb, values, ...flags) =>
    helm([verb, NAME, CHART, "--namespace", NAMESPACE, ...flags], values, apiServer);
  const apply = (objects, ...flags) =>
    apiServer.kubectlOk(["apply", "--server-side", "--warnings-as-errors", ...flags, "-f", "-"], objects);
  const storeSecret = (namespace, name, stringData) =>
    apply([{ apiVersion: "v1", kind: "Secret", metadata: { namespace, name }, stringData }]);
  const refuses = () =>
    eventually("a bad Shoot is refused", async () => isRefusedPolicy(await tryShoot(apiServer, "none")));
  const unguarded = () => eventually("a bad Shoot is stored", async () => !(await tryShoot(apiServer, "none")));

  async function start(t, namespace = NAMESPACE, env = {}) {
    const pod = await startPod(apiServer, namespace, port, env);
    t.teardown(() => pod.process.stop());
    return pod;
  }

  async function checkGuarding(t, pod, host = HOST) {
    await refuses();
    t.equal(await tryShoot(apiServer, "anti-affinity"), undefined);
    t.equal(calledHosts.at(-1), `${host}:443`);
    const gauges = async () => (await pod.send("/metrics")).text.match(/^provider_admission_registered.* 1$/gm);
    await eventually("it says that it guards both routes", async () => (await gauges())?.length === 2);
  }

  /** Gives a function that tries a JSON Patch on the mutating configuration, and resolves to the refusal. */
  async function editorFor(account) {
    const own = connect({ kubeconfig: await kubeconfigOf(apiServer, account) });
    return (path, value) =>
      own.patch(ENDPOINTS.mutate, { name: NAME }, [{ op: value === undefined ? "remove" : "add", path, value }]).then(
        () => "accepted",
        ({ message }) => message,
      );
  }

  /** What the account may do beyond any other account, as "verbs resources names" lines. */
  async function rightsOf({ namespace, name }) {
    const rulesOf = async (user) => {
      const review = { apiVersion: "authorization.k8s.io/v1", kind: "SelfSubjectRulesReview", spec: { namespace } };
      const args = ["create", "--validate=false", "-o=json", `--as=system:serviceaccount:${namespace}:${user}`, "-f-"];
      const { resourceRules } = JSON.parse(await apiServer.kubectlOk(args, JSON.stringify(review))).status;
      return resourceRules.map(({ verbs, resources, resourceNames = "*" }) => `${verbs} ${resources} ${resourceNames}`);
    };
    const everyones = await rulesOf("another");
    return (await rulesOf(name)).filter((rule) => !everyones.includes(rule));
  }
  const writeRightsOf = async (account) =>
    (await rightsOf(account)).filter((rule) => !/^(get|list,watch) (?!secrets)/.test(rule)).sort();

  async function uninstall(t) {
    await helm(["uninstall", NAME, "--namespace", NAMESPACE], undefined, apiServer);
    const kinds =
      "validatingwebhookconfigurations,mutatingwebhookconfigurations,validatingadmissionpolicies,clusterroles";
    t.notMatch(await apiServer.kubectlOk(["get", kinds, "-o=name"]), NAME, "nothing is left behind");
    await unguarded();
  }

  await t.test("with its own certificate", async (t) => {
    await apply(await render(EXTRAS, NAMESPACE), "--dry-run=server");
    await release("install", { ...PATIENT, mode: "warn", failurePolicy: "Ignore" });
    const observer = await start(t);
    const bad = [shootWithPolicy("none")];
    const answer = await eventually("the API server calls it", async () => {
      const result = await apiServer.kubectl(["create", "--validate=false", "-f-"], bad);
      return result.stderr && result;
    });
    t.match(answer, { status: 0, stderr: /^Warning: .*server-group-policy/ });

    const certificate = () => filesOf(apiServer, NAMESPACE, { secret: { name: `${NAME}-tls` } });
    const before = [await certificate(), await caBundles(apiServer)];
    await observer.process.stop();
    await release("upgrade", { ...PATIENT, ...EXTRAS });
    t.strictSame([await certificate(), await caBundles(apiServer)], before, "an upgrade keeps what the pod filled in");
    const pod = await start(t);
    await checkGuarding(t, pod);

    await t.test("the account can change only the caBundle", async (t) => {
      t.strictSame(await writeRightsOf(ACCOUNT), [
        `get,patch mutatingwebhookconfigurations,validatingwebhookconfigurations ${NAME}`,
        `get,update secrets ${NAME}-tls`,
      ]);
      const edit = await editorFor(ACCOUNT);
      const [first] = (await client.get(ENDPOINTS.mutate, { name: NAME })).webhooks;
      const owner = { apiVersion: "v1", kind: "Namespace", name: "gone", uid: "1" };
      const edits = [
        ["/webhooks/0/rules", TO_SECRETS],
        ["/webhooks/0/clientConfig/service/name", "another"],
        ["/webhooks/0/clientConfig", { url: "https://127.0.0.1:1" }],
        ["/webhooks/0/failurePolicy", "Ignore"],
        ["/webhooks/0/objectSelector", { matchLabels: { never: "true" } }],
        ["/webhooks/0/matchConditions", undefined],
        ["/webhooks/-", { ...first, name: `more.${first.name}` }],
        ["/webhooks/0", undefined],
        ["/webhooks", undefined],
        ["/metadata/ownerReferences", [owner]],
        ["/metadata/annotations/more", "x"],
      ];
      for (const [path, value] of edits) t.match(await edit(path, value), "the webhook's account may", path);
      t.equal(await edit("/webhooks/0/clientConfig/caBundle", undefined), "accepted");
      await eventually("the pod puts it back", async () => (await caBundles(apiServer)).every(Boolean));
    });

    await t.test("a new pod starts while the Secret is deleted", async (t) => {
      await apiServer.kubectlOk(["delete", "secret", `${NAME}-tls`, "--namespace", NAMESPACE]);
      await pod.process.stop();
      const next = await start(t);
      await checkGuarding(t, next);
      t.equal(next.timesLogged("the Secret does not exist"), 1);
      await release("upgrade", PATIENT);
      await eventually("the next upgrade brings it back", async () => next.serves((await certificate())["tls.crt"]));
    });

    await t.test("it can move to a supplied certificate", async (t) => {
      const { "ca.crt": ca, ...pair } = await certificateFiles([HOST]);
      await storeSecret(NAMESPACE, "next", pair);
      const certificate = { source: "supplied", secretName: "next", ca };
      await release("upgrade", { ...PATIENT, certificate }, "--force-conflicts");
      await checkGuarding(t, await start(t));
      t.strictSame(await writeRightsOf(ACCOUNT), []);
    });
    await uninstall(t);
  });

  await t.test("with a supplied certificate", async (t) => {
    const [{ "ca.crt": ca, ...pair }, other] = [await certificateFiles([HOST]), await certificateFiles([HOST])];
    const valuesWith = (ca) => ({ ...PATIENT, ...EXTRAS, certificate: { source: "supplied", secretName: "ours", ca } });
    await storeSecret(NAMESPACE, "ours", pair);
    await apply(await render(valuesWith(ca), NAMESPACE), "--dry-run=server");
    await release("install", valuesWith(other["ca.crt"]));
    const pod = await start(t);
    await eventually("it reports the wrong CA", () => pod.timesLogged("has no caBundle that trusts"));

    await release("upgrade", valuesWith(other["ca.crt"] + ca));
    await checkGuarding(t, pod);
    t.strictSame(await writeRightsOf(ACCOUNT), []);
    t.match(await (await editorFor(ACCOUNT))("/webhooks/0/rules", TO_SECRETS), /403 .*cannot patch/);

    await t.test("an upgrade enables no provider until the values name it", async (t) => {
      const onAws = edited(shootWithPolicy("none"), { "/spec/provider/type": "aws" });
      const tryAws = () =>
        client.create(SHOOTS, onAws).then(
          () => "stored",
          ({ message }) => message,
        );
      // A release of 0.2.0 has no such value, and --reuse-values adds no defaults.
      await release("upgrade", { ...valuesWith(ca), enableProviders: null });
      t.match(await release("upgrade", {}, "--reuse-values"), "Not enabled: aws, gcp, calico, cilium.");
      await pod.process.stop();
      t.equal(await tryAws(), "stored", "even while the webhook is down");

      const notes = await release("upgrade", {}, "--reuse-values", "--set=enableProviders={aws,calico}");
      t.match(notes, "Not enabled: gcp, cilium.");
      await checkGuarding(t, await start(t));
      await eventually("it is refused", async () => (await tryAws()).includes("[aws/schema]"));
    });

    await t.test("a plugin judges a Shoot of any provider, and finds what it names", async (t) => {
      const values = {
        ...valuesWith(ca),
        plugins: { ours: PLUGIN },
        pluginFinds: [{ apiGroups: [""], resources: ["namespaces"] }],
      };
      await release("upgrade", { ...values, pluginKinds: ["CloudProfile"] });
      const next = await start(t);
      await eventually("it reports the missing kind", () =>
        next.timesLogged("shoots.validate.provider-admission does not match"),
      );

      await release("upgrade", values);
      await checkGuarding(t, next);
      const onAlicloud = edited(shootWithPolicy("none"), { "/spec/provider/type": "alicloud" });
      const { message } = await eventually("it is refused", () =>
        client.create(SHOOTS, onAlicloud).then(
          () => undefined,
          (error) => error,
        ),
      );
      t.match(message, "garden-dev is Active [ours/no-alicloud]");
    });
    await uninstall(t);
  });

  await t.test("with cert-manager", async (t) => {
    const values = { ...PATIENT, ...EXTRAS, certificate: { source: "cert-manager" } };
    const objects = await render(values, NAMESPACE);
    await apply(objects, "--dry-run=server");
    await release("install", values);

    // What cert-manager would do: issue the Certificate that each configuration names, and inject its CA.
    let files;
    for (const endpoint of Object.values(ENDPOINTS)) {
      const { metadata, webhooks } = await client.get(endpoint, { name: NAME });
      const [namespace, name] = metadata.annotations["cert-manager.io/inject-ca-from"].split("/");
      const { spec } = JSON.parse(await apiServer.kubectlOk(["get", "certificate", name, "-n", namespace, "-o=json"]));
      files ??= await certificateFiles(spec.dnsNames);
      await storeSecret(namespace, spec.secretName, files);
      const value = btoa(files["ca.crt"]);
      const patch = webhooks.map((_, index) => ({
        op: "add",
        path: `/webhooks/${index}/clientConfig/caBundle`,
        value,
      }));
      await client.patch(endpoint, { name: NAME }, patch);
    }
    await release("upgrade", { ...values, timeoutSeconds: 29 });
    await checkGuarding(t, await start(t));
    t.strictSame(await writeRightsOf(ACCOUNT), []);
    t.match(await (await editorFor(ACCOUNT))("/webhooks/0/rules", TO_SECRETS), /403 .*cannot patch/);
    await uninstall(t);
  });

  // One API server is both the runtime and the virtual cluster.
  await t.test("under Gardener", async (t) => {
    const account = GARDENER.virtual.gardener.virtualCluster.serviceAccount;
    await apiServer.kubectlOk(["create", "serviceaccount", account.name, "--namespace", account.namespace]);
    const renderBoth = async (values) => [
      ...(await renderForGardener("virtual", values)),
      ...(await renderForGardener("runtime", values)),
    ];

    await t.test("the example Extension needs no write right", async (t) => {
      const { resources, admission } = example("gardener-extension").spec.deployment;
      const { "ca.crt": ca, ...pair } = await certificateFiles([`${NAME}.garden.svc`]);
      await storeSecret("garden", resources[0].resourceRef.name, { ...pair, ca });
      const text = JSON.stringify(admission.values).replace(
        `"{{ .resources.${resources[0].name}.data.ca }}"`,
        JSON.stringify(ca),
      );
      const objects = await renderBoth({ ...JSON.parse(text), ...PATIENT, mode: "enforce" });
      await apply(objects);
      t.teardown(() => apiServer.kubectlOk(["delete", "--wait=false", "-f-"], objects));

      const pod = await start(t, "garden", { GARDEN_KUBECONFIG: await kubeconfigOf(apiServer, account) });
      await checkGuarding(t, pod, `${NAME}.garden.svc`);
      t.strictSame(await writeRightsOf(account), []);
      t.strictSame(await rightsOf({ namespace: "garden", name: NAME }), []);
    });

    await t.test("with its own certificate, the policy holds Gardener's account", async (t) => {
      await apply(await renderBoth({}));
      const edit = await editorFor(account);
      await eventually("the policy is in force", async () =>
        /may not change/.test(await edit("/metadata/labels/probe", `${Date.now()}`)),
      );
      t.match(await edit("/webhooks/0/rules", TO_SECRETS), "may change only caBundle");
      t.equal(await edit("/webhooks/0/clientConfig/caBundle", btoa("next")), "accepted");
    });
  });
});
