// The one source of the webhook configurations: for --register-url, and for the files in manifests/.
import type { Endpoint } from "../../kubernetes/endpoint.js";
import type { Catalogue } from "../../engine/catalogue.js";
import type { Write } from "../../engine/defaults.js";
import type { Kind } from "../../engine/kind.js";
import type { KubeObject, Resource } from "../../engine/kube-object.js";

/** The name of both configurations, and of the Service in manifests/. */
export const NAME = "provider-admission";

export const ROUTES = ["mutate", "validate"] as const;
export type Route = (typeof ROUTES)[number];

const DELETION_CONDITION = "not-being-deleted";
export const PROVIDER_CONDITION = "our-providers";
export const OWN_CONDITIONS: readonly string[] = [DELETION_CONDITION, PROVIDER_CONDITION];

const TIMEOUT_SECONDS = 5;
const API = { apiVersion: "admissionregistration.k8s.io/v1", namespaced: false };

export const ENDPOINTS: Readonly<Record<Route, Endpoint>> = {
  mutate: { ...API, kind: "MutatingWebhookConfiguration", plural: "mutatingwebhookconfigurations" },
  validate: { ...API, kind: "ValidatingWebhookConfiguration", plural: "validatingwebhookconfigurations" },
};

export interface ClientConfig {
  url?: string;
  service?: { namespace: string; name: string; path?: string };
  caBundle?: string;
}

interface MatchCondition {
  name: string;
  expression: string;
}

export interface Webhook {
  name: string;
  clientConfig: ClientConfig;
  matchConditions?: MatchCondition[];
  [field: string]: unknown;
}

export interface Configuration extends KubeObject {
  webhooks?: Webhook[];
}

/** The writes of one kind that the API server must send us. Status is written by controllers, and never validated. */
function writesOf(route: Route, kind: Kind, { defaults }: Catalogue): readonly Write[] {
  if (route === "validate") return ["object"];
  return defaults.filter(({ kinds }) => kinds.includes(kind)).flatMap(({ writes = ["object"] }) => writes);
}

function matchConditions(route: Route, kinds: readonly Kind[]): MatchCondition[] {
  const expressions = kinds.map(({ matchExpression }) => matchExpression);
  const isOurs = expressions.map((text) => `(${text})`).join(" || ");
  // An update is validated if either side is ours. The macro's variable shadows `object`, so one expression serves both.
  const expression =
    route === "validate" ? `[object, oldObject].exists(object, object != null && (${isOurs}))` : isOurs;
  return [
    // A finalizer must be removable even while the webhook is down.
    { name: DELETION_CONDITION, expression: "oldObject == null || !has(oldObject.metadata.deletionTimestamp)" },
    ...(expressions.includes("true") ? [] : [{ name: PROVIDER_CONDITION, expression }]),
  ];
}

function webhookName(route: Route, { plural }: Resource): string {
  return `${plural}.${route}.${NAME}`;
}

/** A webhook for each resource, because match conditions hold for all of a webhook's rules. */
export function kindsByWebhook(route: Route, { kinds }: Catalogue): Map<string, [Kind, ...Kind[]]> {
  const byName = new Map<string, [Kind, ...Kind[]]>();
  for (const kind of kinds) {
    if (route === "mutate" && (kind.isFallback || kind.onlyOneConfig)) continue;
    const name = webhookName(route, kind.resource);
    byName.set(name, [...(byName.get(name) ?? []), kind] as [Kind, ...Kind[]]);
  }
  return byName;
}

function webhookFor(
  route: Route,
  kinds: [Kind, ...Kind[]],
  catalogue: Catalogue,
  clientConfig: ClientConfig,
): Webhook[] {
  const [{ resource }] = kinds;
  const { group, versions, plural, namespaced } = resource;
  const writes = new Set(kinds.flatMap((kind) => writesOf(route, kind, catalogue)));
  if (writes.size === 0) return [];
  const rule = {
    apiGroups: [group],
    apiVersions: versions,
    resources: [...writes].sort().map((write) => (write === "object" ? plural : `${plural}/${write}`)),
    operations: ["CREATE", "UPDATE"],
    scope: namespaced ? "Namespaced" : "Cluster",
  };
  return [
    {
      name: webhookName(route, resource),
      clientConfig,
      rules: [rule],
      matchConditions: matchConditions(route, kinds),
      matchPolicy: "Equivalent",
      failurePolicy: "Fail",
      sideEffects: "None",
      timeoutSeconds: TIMEOUT_SECONDS,
      admissionReviewVersions: ["v1"],
      // A later webhook may add a pool that needs its defaults.
      ...(route === "mutate" && { reinvocationPolicy: "IfNeeded" }),
    },
  ];
}

export function configurationFor(route: Route, catalogue: Catalogue, clientConfig: ClientConfig): Configuration {
  const { apiVersion, kind } = ENDPOINTS[route];
  const groups = [...kindsByWebhook(route, catalogue).values()];
  return {
    apiVersion,
    kind,
    metadata: { name: NAME, labels: { "app.kubernetes.io/name": NAME, "app.kubernetes.io/component": "registration" } },
    webhooks: groups.flatMap((kinds) => webhookFor(route, kinds, catalogue, clientConfig)),
  };
}
