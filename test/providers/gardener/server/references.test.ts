import t from "tap";
import { inventoryWith } from "../../../support/examples.js";
import { secrets } from "../../../../src/providers/gardener/resources.js";
import { alicloudProfile, K, N, testServerRule, W } from "./landscape.js";

const named = (apiVersion, kind, name, rest = {}, namespace = "garden-dev") => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  ...rest,
});
const binding = (name, type, secret = "cloud", namespace?) =>
  named(
    "security.gardener.cloud/v1alpha1",
    "CredentialsBinding",
    name,
    { provider: { type }, credentialsRef: { kind: "Secret", name: secret, namespace: "garden-dev" } },
    namespace,
  );
const oldBinding = named("core.gardener.cloud/v1beta1", "SecretBinding", "old", {
  provider: { type: "metal,alicloud" },
  secretRef: { name: "cloud" },
});
const secret = (name, stringData) => named("v1", "Secret", name, { stringData });
const registration = (...resources) =>
  named("core.gardener.cloud/v1beta1", "ControllerRegistration", "all", { spec: { resources } });
const beside = (...objects) => ({ context: [alicloudProfile(), ...objects] });

const OURS = { "/spec/credentialsBindingName": "ours" };
const OLD = { "/spec/credentialsBindingName": null, "/spec/secretBindingName": "old" };
const MOVED = { ...OURS, "/spec/secretBindingName": null };
const PLUGIN = {
  [`${K}/kubeAPIServer/admissionPlugins`]: [{ name: "ImagePolicyWebhook", kubeconfigSecretName: "policy" }],
};
const RESOURCE = {
  "/spec/resources": [{ name: "policy", resourceRef: { apiVersion: "v1", kind: "Secret", name: "policy" } }],
};
const CERTS = { "/spec/extensions": [{ type: "certs" }] };
const pluginSecret = "spec.kubernetes.kubeAPIServer.admissionPlugins[0].kubeconfigSecretName";

testServerRule("reference", [
  { name: "nothing is at hand", change: { ...OURS, ...RESOURCE, ...CERTS } },
  { name: "another provider's profile", change: { "/spec/provider/type": "metal" }, deny: ["spec.provider.type"] },
  { name: "a missing profile", change: { "/spec/cloudProfile/name": "gone" }, warn: ["spec.cloudProfile.name"] },
  { name: "the right binding", change: OURS, ...beside(binding("ours", "alicloud")) },
  {
    name: "another provider's",
    change: OURS,
    ...beside(binding("ours", "metal")),
    deny: ["spec.provider.type"],
    message: `the provider type is "alicloud", but CredentialsBinding "ours" is for "metal"; name a binding of the Shoot's provider`,
  },
  {
    name: "a missing one beside others",
    change: OURS,
    ...beside(binding("our", "alicloud")),
    warn: ["spec.credentialsBindingName"],
    message: 'CredentialsBinding "ours" is not among those of namespace "garden-dev" at hand; did you mean "our"?',
  },
  {
    name: "the others are another project's",
    change: OURS,
    ...beside(binding("our", "alicloud", "cloud", "garden-prod")),
  },
  {
    name: "the change removes the only one",
    before: OURS,
    oldContext: [binding("ours", "alicloud")],
    warn: ["spec.credentialsBindingName"],
  },
  {
    name: "under a new Shoot",
    change: OURS,
    oldContext: [binding("ours", "alicloud")],
    warn: ["spec.credentialsBindingName"],
    message: 'CredentialsBinding "ours" is removed by this change; keep it, or name another',
  },
  ...[
    {
      name: "the change edits its credentials",
      oldContext: [binding("ours", "alicloud", "earlier")],
      deny: ["spec.credentialsBindingName"],
      message:
        'CredentialsBinding "ours" cannot change its credentials from Secret garden-dev/earlier to Secret garden-dev/cloud; restore it, and move the Shoot to a new CredentialsBinding',
    },
    { name: "a placeholder may be the same", oldContext: [binding("ours", "alicloud", "${SECRET}")] },
    { name: "its provider", oldContext: [binding("ours", "metal")], deny: ["spec.credentialsBindingName"] },
    {
      name: "it spells out the default namespace",
      oldContext: [{ ...binding("ours", "alicloud"), credentialsRef: { kind: "Secret", name: "cloud" } }],
    },
  ].map((each) => ({ ...each, before: OURS, ...beside(binding("ours", "alicloud")) })),
  { name: "a SecretBinding for several providers", change: OLD, ...beside(oldBinding) },
  {
    name: "a move that keeps the Secret",
    before: OLD,
    change: MOVED,
    ...beside(oldBinding, binding("ours", "alicloud")),
  },
  {
    name: "one that does not",
    before: OLD,
    change: MOVED,
    ...beside(oldBinding, binding("ours", "alicloud", "new")),
    deny: ["spec.credentialsBindingName"],
  },
  {
    name: "the same, where the change deletes the SecretBinding",
    before: OLD,
    change: MOVED,
    ...beside(binding("ours", "alicloud", "new")),
    oldContext: [oldBinding],
    deny: ["spec.credentialsBindingName"],
  },
  {
    name: "a missing resource",
    change: RESOURCE,
    ...beside(secret("other", {})),
    warn: ["spec.resources[0].resourceRef.name"],
  },
  { name: "a plugin's Secret that is no resource", change: PLUGIN, deny: [pluginSecret] },
  {
    name: "one without a kubeconfig",
    change: { ...PLUGIN, ...RESOURCE },
    ...beside(secret("policy", { config: "x" })),
    deny: [pluginSecret],
  },
  { name: "one with it", change: { ...PLUGIN, ...RESOURCE }, ...beside(secret("policy", { kubeconfig: "x" })) },
  {
    name: "a missing audit policy",
    change: { [`${K}/kubeAPIServer/auditConfig/auditPolicy/configMapRef/name`]: "audit" },
    ...beside(named("v1", "ConfigMap", "audit-policy")),
    warn: ["spec.kubernetes.kubeAPIServer.auditConfig.auditPolicy.configMapRef.name"],
  },
  { name: "a registered extension", change: CERTS, ...beside(registration({ kind: "Extension", type: "certs" })) },
  {
    name: "a missing one",
    change: CERTS,
    ...beside(registration({ kind: "Extension", type: "dns" })),
    warn: ["spec.extensions[0].type"],
  },
  {
    name: "beside registrations of other kinds",
    change: CERTS,
    ...beside(registration({ kind: "Network", type: "calico" })),
    warn: ["spec.extensions[0].type"],
  },
  {
    name: "one for seeds",
    change: CERTS,
    ...beside(registration({ kind: "Extension", type: "certs", clusterCompatibility: ["seed"] })),
    deny: ["spec.extensions[0].type"],
  },
  {
    name: "one that needs workers",
    change: { ...CERTS, "/spec/provider/workers": null },
    ...beside(registration({ kind: "Extension", type: "certs" })),
    deny: ["spec.extensions[0].type"],
  },
]);

t.test("rules cannot see the values of a Secret", async (t) => {
  const sent = { ...secret("policy", { kubeconfig: "hunter2" }), data: { token: "hunter2" } };
  const kept = inventoryWith([{ ...sent, metadata: { ...sent.metadata, annotations: { copy: "hunter2" } } }]).get(
    secrets,
    "garden-dev",
    "policy",
  );
  t.strictSame(Object.keys(kept.data), ["token", "kubeconfig"]);
  t.notMatch(JSON.stringify(kept), "hunter2");
});

const NODES = { [`${W}/minimum`]: 4, [`${W}/maximum`]: 9, "/spec/provider/workers/1": null };
testServerRule("node-capacity", [
  { name: "just enough", change: { ...NODES, [`${N}/pods`]: "100.96.0.0/22", [`${N}/nodes`]: "10.250.0.0/29" } },
  {
    name: "too few pod ranges",
    change: { ...NODES, [`${N}/pods`]: "100.96.0.0/23" },
    warn: ["spec.networking.pods"],
    message: `the pools' minimums add up to 4 nodes, but "100.96.0.0/23" has only 2 pod ranges of /24; widen it, or lower the minimums`,
  },
  { name: "too few addresses", change: { ...NODES, [`${N}/nodes`]: "10.250.0.0/30" }, warn: ["spec.networking.nodes"] },
]);

const IPVS = { [`${K}/kubeProxy/mode`]: "IPVS" };
testServerRule("deprecated", [
  {
    name: "a SecretBinding",
    change: OLD,
    warn: ["spec.secretBindingName"],
    message: "secretBindingName is deprecated, and not allowed from Kubernetes 1.34 on; use credentialsBindingName",
  },
  { name: "where it is refused instead", change: { ...OLD, [`${K}/version`]: "1.34.2" } },
  { name: "addons", change: { "/spec/addons": {} }, warn: ["spec.addons"] },
  { name: "addons that Gardener filled in", change: { "/spec/addons": {}, "/metadata/resourceVersion": "7" } },
  { name: "IPVS below 1.35", change: IPVS },
  { name: "a switch to it", before: {}, change: IPVS, warn: ["spec.kubernetes.kubeProxy.mode"] },
]);

const expiresIn = (days) => ({
  context: [
    alicloudProfile({
      "/spec/kubernetes/versions/5/expirationDate": new Date(Date.now() + days * 86_400_000).toISOString(),
    }),
  ],
});
testServerRule("version-expiring", [
  { name: "within a month", ...expiresIn(20), warn: ["spec.kubernetes.version"] },
  { name: "later", ...expiresIn(40) },
  { name: "an existing Shoot", before: {}, change: { [`${W}/maximum`]: 9 }, ...expiresIn(20) },
]);
