import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import t from "tap";
import { catalogue } from "../../../../src/providers/index.js";
import { secondsOf } from "../../../../src/schema/duration.js";
import { ROOT } from "../../../support/examples.js";
import { DUMP, K, testServerRule, W, W1 } from "./landscape.js";

const A = `${K}/kubeAPIServer`;
const [k, a, w] = ["spec.kubernetes", "spec.kubernetes.kubeAPIServer", "spec.provider.workers[0]"];
const secret = (name: string) => ({ apiVersion: "v1", kind: "Secret", name });
const stored = (status: object) => ({
  ...DUMP,
  "/status": { lastOperation: { type: "Reconcile", state: "Succeeded" }, ...status },
});

t.test("the schemas name only rules that exist, and describe what users write", async (t) => {
  const text = readFileSync(join(ROOT, "schemas/shoot-core-v1beta1.json"), "utf8");
  const named = new Set([...text.matchAll(/"x-rule": "(.*)"/g)].map(([, id]) => id));
  t.strictSame(
    [...named].filter((id) => !catalogue.rules.some((rule) => rule.id === id)),
    [],
  );

  const undescribed = (schema, path: string): string[] =>
    Object.entries<{ description?: string }>((schema.items ?? schema).properties ?? {}).flatMap(([key, field]) => [
      ...(field.description ? [] : [`${path}.${key}`]),
      ...undescribed(field, `${path}.${key}`),
    ]);
  const unusedPartOfReference = /Ref\.(uid|resourceVersion|fieldPath)$|configMapRef\./;
  const spec = JSON.parse(text).properties.spec;
  t.strictSame(
    undescribed(spec, "spec").filter((path) => !unusedPartOfReference.test(path)),
    [],
  );
});

t.test("durations", async (t) => {
  const texts = ["0", "-0", "1h30m", "-1.5s", ".5m", "10ms", "1d", "", "-", "1h ", "5"];
  t.strictSame(texts.map(secondsOf), [0, 0, 5400, -1.5, 30, 0.01, NaN, NaN, NaN, NaN, NaN]);
});

testServerRule("schema", [
  {
    name: "a name that exists elsewhere may be a newer field",
    change: { "/spec/maintenance/zones": ["a"], [`${K}/kubeScheduler/autoscaling`]: { minAllowed: {} } },
    warn: [`${k}.kubeScheduler.autoscaling`, "spec.maintenance.zones"],
  },
  {
    name: "a section whose keys fit further down",
    change: { "/spec/kubelet": { maxPods: 64 }, "/spec/kubeReserved": { cpu: 1 } },
    deny: ["spec.kubelet", "spec.kubeReserved"],
    message: 'unknown field "kubelet" here; move it to spec.kubernetes.kubelet, or remove it',
  },
  {
    name: "a type that no provider's rule reports",
    change: { "/spec/provider/type": "openstack", "/spec/extensions": "all" },
    deny: ["spec.extensions"],
  },
]);

testServerRule("values", [
  {
    name: "a negative duration, and fractions",
    change: {
      [`${K}/clusterAutoscaler`]: { scanInterval: "-1s", newPodScaleUpDelay: "-0s" },
      [`${K}/verticalPodAutoscaler`]: { evictionTolerance: 1, targetCPUPercentile: 1 },
    },
    deny: [`${k}.clusterAutoscaler.scanInterval`, `${k}.verticalPodAutoscaler.evictionTolerance`],
    message: 'scanInterval "-1s" is not valid; it must not be negative',
  },
  {
    name: "a rotation period is 0 or in its range",
    change: {
      "/spec/maintenance/autoRotation/credentials": {
        observability: { rotationPeriod: "0s" },
        sshKeypair: { rotationPeriod: "29m" },
        etcdEncryptionKey: { rotationPeriod: "2160h" },
      },
    },
    deny: ["spec.maintenance.autoRotation.credentials.sshKeypair.rotationPeriod"],
    message: 'rotationPeriod "29m" is not allowed; use 30m to 2160h, or 0s for no rotation',
  },
  {
    name: "resources",
    change: {
      "/spec/resources": [
        { name: "a", resourceRef: secret("a") },
        { name: "a", resourceRef: { ...secret("b"), kind: "WorkloadIdentity" } },
        { name: "c" },
      ],
    },
    deny: ["spec.resources[1].name", "spec.resources[1].resourceRef.apiVersion", "spec.resources[2].resourceRef"],
  },
  {
    name: "tolerations",
    change: { "/spec/tolerations": [{ key: "a", value: "1" }, { key: "a" }, { key: "a", value: "2" }] },
    deny: ["spec.tolerations[2]"],
    warn: ["spec.tolerations[1].key"],
  },
  {
    name: "sysctls",
    change: { "/spec/provider/workersSettings/sysctls": { "net.ipv4.conf.*.rp_filter": "1", "a b": "1", "vm.x": "" } },
    deny: ["spec.provider.workersSettings.sysctls[a b]", "spec.provider.workersSettings.sysctls[vm.x]"],
  },
  {
    name: "a selector",
    change: {
      "/spec/seedSelector/matchExpressions": [
        { key: "a", operator: "In" },
        { key: "a", operator: "Exists" },
      ],
    },
    deny: ["spec.seedSelector.matchExpressions[0].values"],
  },
  {
    name: "CoreDNS",
    change: {
      "/spec/systemComponents/coreDNS": {
        autoscaling: { mode: "vertical" },
        rewriting: { commonSuffixes: ["a.example", ".a.example", ".example"] },
      },
    },
    deny: [1, 2].map((index) => `spec.systemComponents.coreDNS.rewriting.commonSuffixes[${index}]`),
    warn: ["spec.systemComponents.coreDNS.autoscaling.mode"],
  },
  {
    name: "the settings of an addon that is off",
    change: { "/spec/addons/nginxIngress": { externalTrafficPolicy: "x", loadBalancerSourceRanges: ["x"] } },
  },
  { name: "no provider", change: { "/spec/provider/type": null }, deny: ["spec.provider.type"] },
  {
    name: "an update takes reconcile out of the annotation",
    before: {},
    change: { "/metadata/annotations": { "gardener.cloud/operation": "reconcile;retry" } },
  },
  {
    name: "upper case",
    change: { "/spec/exposureClassName": "Internal" },
    deny: ["spec.exposureClassName"],
    message: 'exposureClassName "Internal" is not valid; write it in lower case',
  },
]);

testServerRule("api-server", [
  {
    name: "the bounds themselves",
    change: { [A]: { eventTTL: "24h", serviceAccountConfig: { maxTokenExpiration: "720h" } } },
  },
  {
    name: "past them",
    change: { [A]: { eventTTL: "24h1s", serviceAccountConfig: { maxTokenExpiration: "24h" } } },
    deny: [`${a}.serviceAccountConfig.maxTokenExpiration`, `${a}.eventTTL`],
    message: 'maxTokenExpiration "24h" is too short; use 720h to 2160h',
  },
  {
    name: "issuers",
    change: {
      [`${A}/serviceAccountConfig`]: {
        issuer: "https://a.example",
        acceptedIssuers: ["https://a.example", "http://b.example", "https://b.example:8443/x", "https://c.example?x"],
      },
    },
    deny: [0, 1, 3].map((index) => `${a}.serviceAccountConfig.acceptedIssuers[${index}]`),
  },
  {
    name: "unchanged issuers",
    before: { [`${A}/serviceAccountConfig/acceptedIssuers`]: ["old"] },
    change: { [`${W}/maximum`]: 9 },
  },
  {
    name: "a managed issuer is turned off",
    before: { "/metadata/annotations": { "authentication.gardener.cloud/issuer": "managed" } },
    change: { "/metadata/annotations": null },
    deny: ["metadata.annotations[authentication.gardener.cloud/issuer]"],
  },
  {
    name: "an authorizer without kubeconfigs, and an audience twice",
    change: { [A]: { structuredAuthorization: { configMapName: "a" }, apiAudiences: ["a", "a"] } },
    deny: [`${a}.structuredAuthorization.kubeconfigs`, `${a}.apiAudiences[1]`],
  },
]);

const plugins = (...list: object[]) => ({ [`${A}/admissionPlugins`]: list });
const plugin = (field: string, index = 0) => `${a}.admissionPlugins[${index}].${field}`;

testServerRule("admission-plugins", [
  {
    name: "twice",
    change: plugins({ name: "PodNodeSelector" }, { name: "PodNodeSelector" }),
    warn: [plugin("name", 1)],
  },
  {
    name: "misspelt, and too new",
    change: plugins({ name: "PodSecurty" }, { name: "PodResizeValidator" }),
    deny: [plugin("name"), plugin("name", 1)],
    message: 'unknown admission plugin "PodSecurty"; did you mean "PodSecurity"?',
  },
  {
    name: "on a newer Kubernetes",
    change: { ...plugins({ name: "Novel" }), [`${K}/version`]: "1.99.0" },
    warn: [plugin("name")],
  },
  {
    name: "settings that they do not take",
    change: plugins({ name: "Priority", disabled: true, config: {}, kubeconfigSecretName: "a" }),
    deny: ["disabled", "config", "kubeconfigSecretName"].map((field) => plugin(field)),
  },
  {
    name: "the config of PodSecurity",
    change: plugins({ name: "PodSecurity", config: { apiVersion: "v1", kind: "PodSecurityConfiguration" } }),
    deny: [plugin("config.apiVersion")],
  },
]);

testServerRule("runtime-config", [
  {
    name: "known ones",
    change: { [`${A}/runtimeConfig`]: { "batch/v1": false, "resource.k8s.io/v1beta1/deviceclasses": true } },
  },
  ...["api/all", "v1/pods", "policy/v1", "lifecycle.k8s.io/v1alpha1", "constructor"].map((name) => ({
    name,
    change: { [`${A}/runtimeConfig`]: { [name]: false } },
    deny: [`${a}.runtimeConfig[${name}]`],
  })),
]);

testServerRule("autoscaling", [
  { name: "the least", change: { [`${A}/autoscaling/minAllowed`]: { cpu: "20m", memory: "200M" } } },
  {
    name: "too small, too precise, and another resource",
    change: { [`${K}/etcd/main/autoscaling/minAllowed`]: { memory: "299M", cpu: "1500u", gpu: 1 } },
    deny: ["cpu", "memory", "gpu"].map((key) => `${k}.etcd.main.autoscaling.minAllowed[${key}]`),
  },
  { name: "empty", change: { [`${A}/autoscaling`]: {} }, deny: [`${a}.autoscaling.minAllowed`] },
]);

const E = `${A}/encryptionConfig`;
const [resources, cipher] = [`${a}.encryptionConfig.resources`, `${a}.encryptionConfig.provider.type`];
const GCM = { [`${E}/provider/type`]: "aesgcm" };

testServerRule("encryption", [
  {
    name: "resources",
    change: { [`${E}/resources`]: ["configmaps", "secrets", "*.apps", "events.events.k8s.io", "configmaps"] },
    deny: [1, 2, 3, 4].map((index) => `${resources}[${index}]`),
    message: '"secrets" is not allowed; secrets are always encrypted, so remove it',
  },
  { name: "a new Shoot gets the rotation", change: GCM },
  {
    name: "unless it turns that off",
    change: { ...GCM, "/spec/maintenance/autoRotation/credentials/etcdEncryptionKey/rotationPeriod": "0s" },
    deny: [cipher],
  },
  { name: "a change", before: stored({}), change: { [`${E}/resources`]: ["configmaps"] } },
  {
    name: "while hibernated",
    before: { "/spec/hibernation/enabled": true },
    change: { [`${E}/resources`]: ["a"] },
    deny: [resources],
  },
  {
    name: "before the last change is in effect",
    before: { ...stored({}), [`${E}/resources`]: ["a"] },
    change: { [`${E}/resources`]: ["b"] },
    deny: [resources],
  },
  {
    name: "both at once",
    before: {},
    change: { [E]: { resources: ["a"], provider: { type: "secretbox" } } },
    deny: [cipher],
  },
]);

const route53 = { type: "aws-route53", credentialsRef: secret("dns") };
const dns = (...providers: object[]) => ({ "/spec/dns": { domain: "shop.example.com", providers } });

testServerRule("dns-providers", [
  {
    name: "a primary and another",
    change: dns({ ...route53, primary: true }, { type: "google-clouddns", secretName: "a" }),
  },
  {
    name: "two primaries, a repeat, no credentials and no type",
    change: dns(
      { ...route53, primary: true },
      { type: "a", primary: true },
      route53,
      { type: "b" },
      { secretName: "a" },
    ),
    deny: ["[1].primary", "[2]", "[3].credentialsRef", "[4].type"].map((field) => `spec.dns.providers${field}`),
  },
  {
    name: "two different Secrets",
    change: dns({ ...route53, secretName: "other" }),
    deny: ["spec.dns.providers[0].secretName"],
  },
  { name: "no domain", change: { "/spec/dns/providers": [{ ...route53, primary: true }] }, deny: ["spec.dns.domain"] },
  { name: "on a seed, the first is primary", change: { ...dns({ type: "unmanaged" }), "/spec/seedName": "a" } },
  { name: "the mark is dropped", before: dns({ ...route53, primary: true }), change: dns(route53) },
  {
    name: "the type changes",
    before: dns({ ...route53, primary: true }),
    change: { "/spec/dns/providers/0/type": "azure-dns" },
    deny: ["spec.dns.providers"],
  },
]);

testServerRule("ca-bundle", [
  { name: "a certificate after a comment", change: { [`${W}/caBundle`]: `# ours\n${rootCertificates[0]}\n` } },
  ...[
    ["in base64", Buffer.from(rootCertificates[0]).toString("base64")],
    ["cut short", rootCertificates[0].replace(/\n.{64,}\n/, "\n")],
    ["on one line", rootCertificates[0].replaceAll("\n", " ")],
  ].map(([name, text]) => ({ name, change: { [`${W}/caBundle`]: text }, deny: [`${w}.caBundle`] })),
]);

const INTERNAL = { apiVersion: "a.example.com/__internal" };

testServerRule("internal-version", [
  {
    name: "Gardener does not look at extensions",
    change: { [`${W}/providerConfig`]: INTERNAL, "/spec/extensions": [{ type: "a", providerConfig: INTERNAL }] },
    deny: [`${w}.providerConfig`],
    warn: ["spec.extensions[0].providerConfig"],
  },
]);

const [NOW, LATER] = ["gardener.cloud/operation", "maintenance.gardener.cloud/operation"];
const asked = (operation: string, before: object | undefined, isRefused: boolean, more = {}) => ({
  name: `${operation} after ${JSON.stringify(before)} with ${JSON.stringify(more)}`,
  before,
  change: { "/metadata/annotations": { [NOW]: operation }, ...more },
  deny: isRefused ? [`metadata.annotations[${NOW}]`] : [],
});
const caIn = (phase: string) => stored({ credentials: { rotation: { certificateAuthorities: { phase } } } });

testServerRule("operation", [
  asked("rotate-ca-start", undefined, true),
  asked("rotate-ca-start", caIn("Completed"), false),
  asked("rotate-ca-start", caIn("Prepared"), true),
  asked("rotate-ca-complete", caIn("Prepared"), false),
  asked("rotate-ca-complete", {}, false),
  asked("rotate-credentials-complete", caIn("Prepared"), true),
  asked("rotate-credentials-start;rotate-etcd-encryption-key", {}, false),
  asked("rotate-credentials-start;rotate-ca-start-without-workers-rollout", {}, true),
  asked("rotate-etcd-encryption-key-start", {}, true, { [`${K}/version`]: "1.34.2" }),
  asked("rotate-serviceaccount-key-start", {}, true, { "/spec/hibernation/enabled": true }),
  asked("rollout-workers=*", {}, false),
  asked("rollout-workers", {}, true),
  asked("rollout-workers=nobody", {}, true),
  asked("rotate-rollout-workers=*", caIn("WaitingForWorkersRollout"), true),
  asked("", {}, true, { "/metadata/annotations": { [NOW]: "rotate-ca-start", [LATER]: "rotate-credentials-start" } }),
]);

testServerRule("hibernation", [
  {
    name: "during the rotation of a key",
    before: stored({ credentials: { rotation: { serviceAccountKey: { phase: "Preparing" } } } }),
    change: { "/spec/hibernation/enabled": true },
    deny: ["spec.hibernation.enabled"],
  },
]);

const seed = {
  apiVersion: "core.gardener.cloud/v1beta1",
  kind: "Seed",
  metadata: { name: "a", labels: { tier: "gold" } },
  spec: { provider: { type: "aws" }, taints: [{ key: "private" }], dns: { defaults: [{ domain: "seed.example" }] } },
};
const project = {
  ...seed,
  kind: "Project",
  metadata: { name: "dev" },
  spec: { tolerations: { whitelist: [{ key: "a" }] } },
};
const ON_SEED = { "/spec/seedName": "a" };

testServerRule("scheduling", [
  {
    name: "a selector that fits",
    before: ON_SEED,
    change: {
      "/spec/seedSelector": {
        matchLabels: { tier: "gold" },
        matchExpressions: [{ key: "x", operator: "NotIn", values: ["y"] }],
      },
    },
    context: [seed],
  },
  {
    name: "one that does not",
    before: ON_SEED,
    change: {
      "/spec/seedSelector": { matchExpressions: [{ key: "tier", operator: "DoesNotExist" }], providerTypes: ["gcp"] },
    },
    context: [seed],
    deny: ["spec.seedSelector", "spec.seedSelector.providerTypes"],
  },
  {
    name: "a new Shoot on a tainted seed with few zones",
    change: { ...ON_SEED, "/spec/controlPlane/highAvailability/failureTolerance/type": "zone" },
    context: [seed],
    deny: ["spec.seedName"],
    warn: ["spec.seedName"],
  },
  {
    name: "a toleration that the Project does not list",
    change: { "/metadata/namespace": "garden-dev", "/spec/tolerations": [{ key: "a", value: "1" }, { key: "b" }] },
    context: [project],
    warn: ["spec.tolerations[1]"],
  },
]);

testServerRule("dns-providers", [
  {
    name: "under the seed's domain",
    change: {
      ...ON_SEED,
      "/metadata/namespace": "garden-dev",
      "/spec/dns": { domain: "x.seed.example", providers: [{ ...route53, primary: true }] },
    },
    context: [seed, project],
    deny: ["spec.dns.providers[0].primary", "spec.dns.domain"],
  },
]);

const SELF_HOSTED = {
  "/metadata/namespace": "garden",
  [`${W}/controlPlane`]: {},
  [`${W}/minimum`]: 1,
  [`${W}/maximum`]: 1,
  [`${W1}/minimum`]: 1,
  [`${W1}/systemComponents/allow`]: false,
};

testServerRule("self-hosted", [
  { name: "valid", change: SELF_HOSTED },
  { name: "without a binding, pools are in-place", change: { ...SELF_HOSTED, "/spec/credentialsBindingName": null } },
  {
    name: "in a project, with a schedule and too many machines",
    change: { ...SELF_HOSTED, "/metadata/namespace": "garden-a", "/spec/hibernation": {}, [`${W}/maximum`]: 3 },
    deny: ["metadata.namespace", "spec.hibernation", `${w}.maximum`],
  },
  {
    name: "it moves to a seed",
    before: SELF_HOSTED,
    change: { [`${W}/controlPlane`]: null },
    deny: ["spec.provider.workers"],
  },
]);

const POLICY = { imagePullCredentialsVerificationPolicy: "NeverVerifyAllowlistedImages" };

testServerRule("kubelet", [
  {
    name: "image verification too early",
    change: { [`${K}/kubelet`]: POLICY },
    deny: [`${k}.kubelet.${Object.keys(POLICY)[0]}`],
  },
  {
    name: "an empty list without it",
    change: { [`${K}/kubelet/preloadedImagesVerificationAllowlist`]: [] },
    warn: [`${k}.kubelet.preloadedImagesVerificationAllowlist`],
  },
  {
    name: "its list",
    change: {
      [`${K}/version`]: "1.35.1",
      [`${K}/kubelet`]: {
        ...POLICY,
        preloadedImagesVerificationAllowlist: ["a.example:5000/b", "a.example/*", "a/b:1", "a*"],
      },
    },
    deny: [2, 3].map((index) => `${k}.kubelet.preloadedImagesVerificationAllowlist[${index}]`),
  },
]);

testServerRule("pool-size", [
  {
    name: "every machine may be preserved",
    change: { [`${W}/maximum`]: 4, [`${W}/machineControllerManager/autoPreserveFailedMachineMax`]: 4 },
    deny: [`${w}.machineControllerManager.autoPreserveFailedMachineMax`],
  },
]);
