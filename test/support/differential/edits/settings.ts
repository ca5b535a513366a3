// The settings whose valid values, or whose combinations, an edit that is derived from the schema would rarely find.
import { either, field, fields } from "./edit.js";

const API = "K/kubeAPIServer";
const secret = (name: string, kind = "Secret", apiVersion = "v1") => ({ apiVersion, kind, name });
const resource = (name: string, resourceRef: object) => ({ name, resourceRef });
const plugin = (name: string, more = {}) => [{ name, ...more }];
const tolerating = (type: string) => ({ failureTolerance: { type } });
const dnsProvider = (more: object) => ({ type: "lab", credentialsRef: secret("dummy"), ...more });
const ownDomain = (...providers: object[]) => ({ domain: "#.example.org", providers });
const podSecurity = (version: string, enforce: string) => ({
  config: {
    apiVersion: `pod-security.admission.config.k8s.io/${version}`,
    kind: "PodSecurityConfiguration",
    defaults: { enforce },
  },
});
const selector = (operator: string, values?: string[]) => ({ matchExpressions: [{ key: "a", operator, values }] });

export const SETTINGS_EDITS = [
  field(
    `${API}/admissionPlugins`,
    [
      plugin("PodNodeSelector"),
      plugin("AlwaysPullImages", { disabled: true }),
      plugin("PodSecurity", podSecurity("v1", "baseline")),
    ],
    [
      ...["PodSecurityPolicy", "SecurityContextDeny", "podsecurity", "NoSuchPlugin", ""].map((name) => plugin(name)),
      ...["NodeRestriction", "PodSecurity", "Priority"].map((name) => plugin(name, { disabled: true })),
      ...["dummy", "kubeconfig"].map((name) => plugin("ImagePolicyWebhook", { kubeconfigSecretName: name })),
      plugin("PodSecurity", podSecurity("v1beta1", "baseline")),
      plugin("PodSecurity", podSecurity("v1", "strict")),
      [...plugin("PodNodeSelector"), ...plugin("PodNodeSelector")],
    ],
  ),
  field(
    `${API}/runtimeConfig`,
    [{ "batch/v1": true }, { "autoscaling/v2": false }],
    ["api/all", "v1", "apps/v1", "apps/v1/deployments", "batch/v1beta1", "a/v1", "resource.k8s.io/v1"].flatMap(
      (api) => [{ [api]: true }, { [api]: false }],
    ),
  ),
  field(
    `${API}/encryptionConfig/resources`,
    [["configmaps"], ["deployments.apps", "a.example.com"]],
    [["secrets"], ["*.apps"], ["configmaps", "configmaps"], ["ConfigMaps"], ["configmaps."], ["events.k8s.io"]],
  ),
  field(`${API}/encryptionConfig/provider/type`, ["aescbc"], ["aesgcm", "secretbox", "kms"]),
  field(
    `${API}/serviceAccountConfig`,
    [{ issuer: "https://example.com", acceptedIssuers: ["https://example.org"] }, { maxTokenExpiration: "720h" }],
    [
      ...["http://example.com", "example.com", "https://example.com?a"].map((issuer) => ({ issuer })),
      { issuer: "https://example.com", acceptedIssuers: ["https://example.com"] },
      { acceptedIssuers: ["https://example.org", "https://example.org"] },
      { maxTokenExpiration: "719h" },
    ],
  ),
  field(`${API}/auditConfig/auditPolicy/configMapRef`, [{ name: "dummy" }], [{ name: "missing" }, {}]),
  field(`${API}/structuredAuthentication/configMapName`, ["dummy"], ["missing", ""]),
  field(
    `${API}/structuredAuthorization`,
    [{ configMapName: "dummy", kubeconfigs: [{ authorizerName: "a", secretName: "dummy" }] }],
    [{ configMapName: "dummy", kubeconfigs: [{ authorizerName: "a" }] }, { kubeconfigs: [] }],
  ),
  field(`${API}/watchCacheSizes/resources`, [[{ resource: "secrets", size: 10 }]], [[{ size: 10 }]]),
  field(`${API}/tlsMinVersion`, ["VersionTLS12", "VersionTLS13"], ["VersionTLS11"]),
  field(`${API}/oidcConfig`, [], [{ clientID: "a" }]),
  ...[API, "K/etcd/main", "K/etcd/events", "K/clusterAutoscaler"].map((component) =>
    field(
      `${component}/autoscaling/minAllowed`,
      [{ cpu: "1", memory: "1Gi" }],
      [{ cpu: "1m" }, { memory: "1Mi" }, { memory: "100M" }, { memory: "250M" }, { cpu: "1000500u" }, { gpu: "1" }],
    ),
  ),
  field("K/verticalPodAutoscaler/featureGates", [{ InPlaceOrRecreate: true }], [{ NoSuchGate: true }]),
  field("K/verticalPodAutoscaler/maxAllowed", [{ cpu: "8", memory: "32Gi" }], [{ memory: "1.5" }, { gpu: "1" }]),
  fields(
    ["K/verticalPodAutoscaler/recommendationLowerBoundCPUPercentile", "K/verticalPodAutoscaler/targetCPUPercentile"],
    [[0.5, 0.9]],
    [
      [0.9, 0.5],
      [null, 0.99],
    ],
  ),
  field("K/clusterAutoscaler/startupTaints", [["example.com/a"]], [["a", "a"], ["a b"]]),
  field("/spec/provider/workersSettings/sysctls", [{ "vm.max_map_count": "1" }], [{ "a b": "1" }, { a: "" }]),
  field("W/sysctls", [], [{ "": "1" }, { "VM.a": "1" }, { "net/ipv4/a": "1" }]),
  field("W/controlPlane", [], [{}, { exposure: { dns: {} } }]),
  field(
    "/spec/resources",
    [[resource("a", secret("dummy"))], [resource("a", secret("dummy")), resource("b", secret("dummy", "ConfigMap"))]],
    [
      [resource("a", secret("missing"))],
      [resource("a", secret("dummy", "Pod"))],
      [resource("a", secret("dummy", "Secret", "v2"))],
      [resource("a", secret("dummy")), resource("a", secret("dummy"))],
    ],
  ),
  field(
    "/spec/dns",
    [ownDomain(dnsProvider({ primary: true }))],
    [
      ownDomain(dnsProvider({ primary: true }), dnsProvider({ primary: true })),
      ownDomain(dnsProvider({ primary: true }), dnsProvider({})),
      ownDomain(dnsProvider({ primary: true, secretName: "other" })),
      ownDomain(dnsProvider({ primary: true, credentialsRef: undefined, secretName: "dummy" })),
      ownDomain(dnsProvider({ primary: true, credentialsRef: undefined })),
      ownDomain(dnsProvider({ primary: true, credentialsRef: secret("dummy", "ConfigMap") })),
      ownDomain(dnsProvider({ primary: true, type: undefined })),
      ownDomain(dnsProvider({})),
      { providers: [dnsProvider({ primary: true })] },
      { providers: [{ type: "unmanaged", primary: true }] },
      { domain: "#.dev.shoots.example.com", providers: [dnsProvider({ primary: true })] },
    ],
  ),
  field(
    "/spec/seedSelector",
    [{ matchLabels: {} }],
    [selector("In"), selector("Exists", ["b"]), selector("NotIn", ["b"])],
  ),
  field("/spec/exposureClassName", [], ["internal", "missing", null]),
  field("/spec/tolerations", [[{ key: "allowed" }]], [[{ key: "a" }], [{ key: "" }]]),
  field("/spec/systemComponents/coreDNS/autoscaling/mode", ["horizontal", "cluster-proportional"], ["vertical"]),
  field("/spec/systemComponents/coreDNS/rewriting/commonSuffixes", [[".example.com"]], [["com"], [".a.b", "a.b"]]),
  field("/spec/maintenance/autoRotation/credentials/sshKeypair", [{}, { rotationPeriod: "168h" }]),
  field("/metadata/annotations/maintenance.gardener.cloud~1operation", ["rotate-ssh-keypair"], ["retry", "x"]),
  either(
    [
      { "/spec/controlPlane": { zones: ["a"] } },
      { "/spec/controlPlane": { zones: ["a"], highAvailability: tolerating("node") } },
      { "/spec/controlPlane": { zones: ["a", "b", "c"], highAvailability: tolerating("zone") } },
    ],
    [[], ["b"], ["d"], ["a", "a"], ["a", "b"], ["c", "b", "a"]].map((zones) => ({ "/spec/controlPlane/zones": zones })),
  ),
];
