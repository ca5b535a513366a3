// What the real helm renders. chart-install.test.ts runs it in a cluster.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse } from "yaml";
import { PLUGIN_KINDS } from "../../scripts/generate/plugin-webhooks.js";
import { joinCatalogues, withoutProviders } from "../../src/engine/catalogue.js";
import { OwnRules } from "../../src/library/own-rules.js";
import { catalogue } from "../../src/providers/index.js";
import { OPT_IN_PROVIDERS, optInProvidersExcept } from "../../src/providers/opt-in.js";
import { configurationFor, ROUTES } from "../../src/webhook/registration/configurations.js";
import { CHART, GARDENER, helm, objectsIn, ofKind, render, renderForGardener } from "../support/chart.js";
import { run } from "../support/cli.js";
import { codeBlocks } from "../support/doc-examples.js";
import { certificateFiles } from "../support/kubernetes/certificates.js";
import { withRenderers } from "../support/with-renderers.js";

const podOf = (objects) => ofKind(objects, "Deployment").spec.template;
const webhooksOf = (objects) => objects.flatMap(({ webhooks = [] }) => webhooks);
const kindsOf = (objects) => [...new Set(objects.map(({ kind }) => kind))].sort();

/** By kind and name, without what the two tools must do differently: roll the pods, and name the image and the account. */
function comparable(objects) {
  const text = JSON.stringify(objects.filter(({ kind }) => kind !== "Namespace"));
  const copies = JSON.parse(text.replace(/provider-admission-config-\w+/g, "provider-admission-config"));
  delete podOf(copies).metadata.annotations;
  delete podOf(copies).spec.containers[0].image;
  delete ofKind(copies, "ValidatingAdmissionPolicy")?.spec.matchConditions;
  for (const { apiVersion, kind, metadata } of copies) {
    if (apiVersion.startsWith("cert-manager")) delete metadata.labels;
    // kustomize does not know that these have no namespace. The API server drops it.
    if (kind.startsWith("ValidatingAdmissionPolicy")) delete metadata.namespace;
  }
  return Object.fromEntries(copies.map((object) => [`${object.kind} ${object.metadata.name}`, object]));
}

withRenderers("the chart's templates", async (t, { kustomize }) => {
  const { "ca.crt": ca, "tls.key": key } = await certificateFiles(["localhost"]);
  const supplied = { source: "supplied", secretName: "ours", ca };

  await t.test("helm lint passes", async (t) => {
    t.match(await helm(["lint", "--strict", CHART]), "0 chart(s) failed");
  });

  for (const [folder, source] of [
    ["base", "self-managed"],
    ["overlays/cert-manager", "cert-manager"],
  ]) {
    await t.test(`${source} gives the objects of ${folder}`, async (t) => {
      const built = objectsIn((await run(kustomize, ["build", `manifests/${folder}`])).stdout);
      t.strictSame(comparable(await render({ certificate: { source } })), comparable(built));
    });
  }

  await t.test("the component gives the objects of the chart with enableProviders", async (t) => {
    const folder = t.testdir();
    const to = (path) => relative(folder, join(CHART, "..", path));
    const kustomization = { resources: [to("base")], components: [to("components/aws-gcp-calico-cilium")] };
    writeFileSync(join(folder, "kustomization.yaml"), JSON.stringify(kustomization));
    const built = objectsIn((await run(kustomize, ["build", folder])).stdout);
    t.strictSame(comparable(await render({ enableProviders: ["aws", "gcp", "calico", "cilium"] })), comparable(built));
  });

  await t.test("bad values are refused", async (t) => {
    const cases = [
      [{ failurPolicy: "Ignore" }, "failurPolicy"],
      [{ image: { repo: "x" } }, "repo"],
      [{ mode: "audit" }, "mode"],
      [{ timeoutSeconds: 31 }, "timeoutSeconds"],
      [{ namespaceSelector: { matchLabel: { a: "b" } } }, "matchLabel"],
      [{ networkPolicy: { from: [{ podSelector: { labels: {} } }] } }, "labels"],
      [{ config: { version: 1, rule: {} } }, "rule"],
      [{ enableProviders: ["azure"] }, "enableProviders"],
      [{ plugins: { "../up": "" } }, "/up"],
      [{ plugins: { ours: "" }, pluginKinds: ["Shot"] }, "Shoot"],
      [{ pluginKinds: ["Shoot"] }, "need plugins"],
      [{ certificate: { source: "supplied", ca } }, "set certificate.secretName and certificate.ca"],
      [{ certificate: { secretName: "ours" } }, "needs certificate.source: supplied"],
      [{ certificate: { issuerRef: { name: "ours" } } }, "needs certificate.source: cert-manager"],
      [{ certificate: { source: "cert-manager", ca } }, "certificate.ca needs"],
      [{ certificate: { ...supplied, ca: btoa(ca) } }, "without base64"],
      [{ certificate: { ...supplied, ca: ca + key } }, "holds a private key"],
    ];
    for (const [values, message] of cases) await t.rejects(render(values), new RegExp(message), message);
    await t.rejects(renderForGardener("virtual", { certificate: { source: "cert-manager" } }), /cannot write/);
    await t.rejects(renderForGardener("runtime", { networkPolicy: { enabled: true } }), /Gardener makes/);
  });

  await t.test("values reach the pod and every webhook", async (t) => {
    const settings = {
      failurePolicy: "Ignore",
      timeoutSeconds: 9,
      namespaceSelector: { matchLabels: { guarded: "yes" } },
      objectSelector: { matchExpressions: [{ key: "skip", operator: "DoesNotExist" }] },
    };
    const placement = {
      priorityClassName: "high",
      nodeSelector: { pool: "system" },
      tolerations: [{ operator: "Exists" }],
      affinity: { podAntiAffinity: {} },
      imagePullSecrets: [{ name: "registry" }],
      topologySpreadConstraints: [{ topologyKey: "rack" }],
    };
    const config = { version: 1, rules: { "openstack/server-group-policy": "off" } };
    const image = { repository: "registry.example.com/webhook", digest: `sha256:${"0".repeat(64)}` };
    const others = { image, config, mode: "warn", clientCa: ca, resources: { limits: { memory: "1Gi" } } };
    const objects = await render({ ...settings, ...placement, ...others });

    t.ok(webhooksOf(objects).length > 0);
    for (const webhook of webhooksOf(objects)) t.hasStrict(webhook, settings, webhook.name);
    const { spec, metadata } = podOf(objects);
    for (const [key, value] of Object.entries(placement)) t.strictSame(spec[key], value, key);
    t.hasStrict(spec.containers[0], { image: `${image.repository}@${image.digest}`, resources: others.resources });
    t.match(spec.containers[0].args.join(" "), /--mode=warn --client-ca=\S+\/client-ca.crt/);
    const { data } = ofKind(objects, "ConfigMap");
    t.strictSame([parse(data["provider-admission.yaml"]), data["client-ca.crt"]], [config, ca]);
    t.notSame(metadata.annotations, podOf(await render()).metadata.annotations, "a new config rolls the pods");
  });

  await t.test("a config file given as text is not read as a template", async (t) => {
    const config = 'version: 1\nmode: warn # {{ fail "no" }}\n---\n';
    const objects = await render({ config });
    t.equal(ofKind(objects, "ConfigMap").data["provider-admission.yaml"], config);
    t.notMatch(podOf(objects).spec.containers[0].args.join(" "), "--mode", "no flag overrides its mode");
  });

  await t.test(
    "with plugins and enabled providers, the webhooks are those that --register-url would write",
    async (t) => {
      const byName = (webhooks) =>
        Object.fromEntries(webhooks.map((each) => [each.name, { ...each, clientConfig: {} }]));
      const plugins = { ours: "export default [];" };
      for (const [pluginKinds, enableProviders] of [
        [[], []],
        [["Shoot"], ["cilium", "aws"]],
        [["MachineDeployment", "MachinePool"], OPT_IN_PROVIDERS.slice(1, 3)],
      ]) {
        const notEnabled = optInProvidersExcept(enableProviders);
        const own = new OwnRules({ notEnabled });
        own.add({ id: "ours/rule", kinds: pluginKinds.length > 0 ? pluginKinds : PLUGIN_KINDS, check: () => [] });
        const enabled = withoutProviders(joinCatalogues(catalogue, own.catalogue), notEnabled);
        const wanted = ROUTES.map((route) => configurationFor(route, enabled, {}));
        const rendered = await render({ plugins, pluginKinds, enableProviders });
        t.strictSame(byName(webhooksOf(rendered)), byName(webhooksOf(wanted)));
      }
      const checksumWith = async (plugins) => podOf(await render({ plugins })).metadata.annotations;
      t.notSame(await checksumWith(plugins), await checksumWith({ ours: "" }), "a changed plugin rolls the pods");
    },
  );

  await t.test("the network policy has the given peers", async (t) => {
    const [from, apiServer] = [[{ ipBlock: { cidr: "192.0.2.0/24" } }], [{ ipBlock: { cidr: "192.0.2.1/32" } }]];
    const { spec } = ofKind(await render({ networkPolicy: { enabled: true, from, apiServer } }), "NetworkPolicy");
    t.strictSame(spec.ingress, [{ from, ports: [{ protocol: "TCP", port: 9443 }] }]);
    t.match(spec.egress[0], { to: apiServer, ports: [{ port: 443 }, { port: 6443 }] });
  });

  await t.test("Gardener's two renders share no object, and together have those of a plain install", async (t) => {
    const values = { serviceMonitor: { enabled: true } };
    const [runtime, virtual] = [await renderForGardener("runtime", values), await renderForGardener("virtual", values)];
    t.strictSame([...kindsOf(runtime), ...kindsOf(virtual)].sort(), kindsOf(await render(values)));
    t.ok(runtime.every(({ metadata }) => metadata.namespace === "garden"));
    t.ok(virtual.every(({ metadata }) => metadata.namespace === undefined));

    t.hasStrict(ofKind(runtime, "Secret").metadata.annotations, { "resources.gardener.cloud/ignore": "true" });
    t.hasStrict(ofKind(runtime, "Deployment"), {
      metadata: { labels: { "high-availability-config.resources.gardener.cloud/type": "server" } },
      spec: { template: { spec: { priorityClassName: "gardener-garden-system-400" } } },
    });
    const overlay = objectsIn((await run(kustomize, ["build", "manifests/overlays/gardener/runtime"])).stdout);
    t.strictSame(podOf(runtime).metadata.labels, podOf(overlay).metadata.labels);
    t.hasStrict(ofKind(runtime, "Service").metadata.annotations, ofKind(overlay, "Service").metadata.annotations);
  });

  await t.test("Gardener's renders are the same with the values that it passes up to v1.159", async (t) => {
    for (const [part, { namespace, gardener }] of Object.entries(GARDENER)) {
      const { clusterTypes, ...rest } = gardener;
      const until150 = { ...rest, virtualCluster: { ...rest.virtualCluster, enabled: true } };
      const expected = await renderForGardener(part);
      t.strictSame(await render({ gardener: until150 }, namespace), expected, `${part}, v1.150`);
      t.strictSame(await render({ gardener: { ...until150, clusterTypes } }, namespace), expected, `${part}, v1.155`);
    }
    const unknown = { gardener: { clusterTypes: GARDENER.virtual.gardener.clusterTypes } };
    await t.rejects(render(unknown), /neither runtimeCluster nor/, "other values never give a plain install");
  });

  await t.test("under Gardener, cert-manager works with the user's issuer and its CA", async (t) => {
    const values = { certificate: { source: "cert-manager", issuerRef: { kind: "ClusterIssuer", name: "ours" }, ca } };
    const issued = (await renderForGardener("runtime", values)).filter(({ apiVersion }) => /^cert-/.test(apiVersion));
    t.match(issued, { length: 1, 0: { spec: { dnsNames: ["provider-admission.garden.svc"] } } });
    t.strictSame(issued[0].spec.issuerRef, values.certificate.issuerRef);
    t.match(webhooksOf(await renderForGardener("virtual", values))[0].clientConfig, { caBundle: btoa(ca) });
  });

  await t.test("the manual names every value, and its values render", async (t) => {
    const page = readFileSync(join(CHART, "../../docs/chart.md"), "utf8");
    const { properties } = JSON.parse(readFileSync(join(CHART, "values.schema.json"), "utf8"));
    for (const name of Object.keys(properties)) t.match(page, new RegExp(`\`${name}[\`.]`), name);
    const blocks = ["chart.md", "operations.md", "monitoring.md"].flatMap((name) => codeBlocks(name, "yaml"));
    const examples = blocks.filter((block) => block.startsWith("# values.yaml"));
    t.ok(examples.length > 0);
    for (const example of examples) t.ok(ofKind(await render(parse(example)), "Deployment"));
  });
});
