// The schema of the chart's values. Kubernetes' own structures, such as an affinity, are left to the API server.
import { readFileSync } from "node:fs";
import { OPT_IN_PROVIDERS } from "../../src/providers/opt-in.js";
import { PLUGIN_KINDS } from "./plugin-webhooks.js";

const text = { type: "string" };
const texts = { type: "array", items: text };
const flag = { type: "boolean" };
const anyMap = { type: "object" };
const anyMaps = { type: "array", items: anyMap };
const textMap = { type: "object", additionalProperties: text };
const quantities = { type: "object", additionalProperties: { type: ["string", "number"] } };

/** Helm drops a key that is set to null, so the keys that a template needs are required. */
function map(required: Record<string, object>, optional: Record<string, object> = {}): object {
  const properties = { ...required, ...optional };
  return { type: "object", additionalProperties: false, required: Object.keys(required), properties };
}

const selector = map(
  {},
  {
    matchLabels: textMap,
    matchExpressions: {
      type: "array",
      items: map({ key: text, operator: { enum: ["In", "NotIn", "Exists", "DoesNotExist"] } }, { values: texts }),
    },
  },
);

// A misspelt key would leave an empty peer or selector, which matches far more than was meant.
const peers = {
  type: "array",
  items: map(
    {},
    {
      ipBlock: map({ cidr: text }, { except: texts }),
      namespaceSelector: selector,
      podSelector: selector,
    },
  ),
};

function configFile(): object {
  const schema = JSON.parse(readFileSync("schemas/provider-admission-config.json", "utf8")) as object;
  return { ...schema, $schema: undefined, type: ["object", "string", "null"] };
}

export function valuesSchema(): object {
  const required = {
    image: map({
      repository: { ...text, minLength: 1 },
      tag: text,
      digest: { ...text, pattern: "^(sha256:[0-9a-f]{64})?$" },
      pullPolicy: { enum: ["Always", "IfNotPresent", "Never"] },
    }),
    failurePolicy: { enum: ["Fail", "Ignore"] },
    timeoutSeconds: { type: "integer", minimum: 1, maximum: 30 },
    certificate: map(
      { source: { enum: ["self-managed", "cert-manager", "supplied"] }, secretName: text, ca: text },
      { issuerRef: { ...map({ name: text }, { kind: text, group: text }), type: ["object", "null"] } },
    ),
    clientCa: text,
    replicas: { type: "integer", minimum: 0 },
    podLabels: textMap,
    podAnnotations: textMap,
    networkPolicy: map(
      {
        enabled: flag,
        apiServerPorts: { type: "array", minItems: 1, items: { type: "integer", minimum: 1, maximum: 65535 } },
      },
      { from: peers, apiServer: peers },
    ),
    serviceMonitor: map(
      { enabled: flag, interval: { ...text, pattern: "^([0-9]+(ms|s|m|h))+$" } },
      { labels: textMap },
    ),
    prometheusRule: map({ enabled: flag }, { labels: textMap }),
    dashboard: map({ enabled: flag }, { labels: textMap }),
    // Open, so that a later Gardener can add values without breaking an installed release.
    gardener: anyMap,
  };
  const optional = {
    imagePullSecrets: { type: "array", items: map({ name: text }) },
    mode: { enum: ["warn", "enforce", null] },
    config: configFile(),
    // Optional, because `helm upgrade --reuse-values` does not add a later chart's defaults.
    enableProviders: { type: ["array", "null"], uniqueItems: true, items: { enum: OPT_IN_PROVIDERS } },
    plugins: { ...textMap, propertyNames: { pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$" } },
    pluginKinds: { type: "array", uniqueItems: true, items: { enum: PLUGIN_KINDS } },
    pluginFinds: { type: "array", items: map({ apiGroups: texts, resources: texts }) },
    logLevel: { enum: ["debug", "info", "warn", "error", "silent", null] },
    namespaceSelector: selector,
    objectSelector: selector,
    resources: map({}, { requests: quantities, limits: quantities }),
    priorityClassName: text,
    nodeSelector: textMap,
    tolerations: anyMaps,
    affinity: map({}, { nodeAffinity: anyMap, podAffinity: anyMap, podAntiAffinity: anyMap }),
    topologySpreadConstraints: anyMaps,
    podSecurityContext: anyMap,
    env: anyMaps,
    // Helm adds it to a chart that is a dependency of another.
    global: anyMap,
  };
  return { $schema: "http://json-schema.org/draft-07/schema#", ...map(required, optional) };
}
