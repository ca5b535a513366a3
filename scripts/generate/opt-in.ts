// What the chart and the kustomize component need to register the webhook for the providers that are enabled.
import { withoutProviders } from "../../src/engine/catalogue.js";
import { catalogue } from "../../src/providers/index.js";
import { OPT_IN_PROVIDERS, optInProvidersExcept } from "../../src/providers/opt-in.js";
import { configurationFor, ENDPOINTS, kindsByWebhook, NAME } from "../../src/webhook/registration/configurations.js";
import { PROVIDER_CONDITION, ROUTES, type Route } from "../../src/webhook/registration/configurations.js";

/** A later provider gets a component of its own, or it would be enabled for everybody who uses this one. */
export const COMPONENT_PROVIDERS: readonly string[] = ["aws", "gcp", "calico", "cilium"];

/** The chart joins the expressions of the enabled providers, as `configurationFor` does. */
export function expressionsForChart(): object {
  const webhooks = ROUTES.flatMap((route) => [...kindsByWebhook(route, catalogue)]).map(
    ([name, kinds]) => [name, kinds.map(({ provider, matchExpression }) => ({ provider, matchExpression }))] as const,
  );
  return { optIn: OPT_IN_PROVIDERS, webhooks: Object.fromEntries(webhooks) };
}

function conditionEdits(route: Route): object[] {
  const webhooksWith = (enabled: readonly string[]) =>
    configurationFor(route, withoutProviders(catalogue, optInProvidersExcept(enabled)), {}).webhooks ?? [];
  const base = webhooksWith([]);
  return webhooksWith(COMPONENT_PROVIDERS).flatMap(({ name, matchConditions = [] }, index) => {
    const at = matchConditions.findIndex((condition) => condition.name === PROVIDER_CONDITION);
    const value = matchConditions[at]?.expression;
    if (value === base[index]?.matchConditions?.[at]?.expression) return [];
    const path = `/webhooks/${index}/matchConditions/${at}`;
    return [
      { op: "test", path: `/webhooks/${index}/name`, value: name },
      { op: "test", path: `${path}/name`, value: PROVIDER_CONDITION },
      { op: "replace", path: `${path}/expression`, value },
    ];
  });
}

/** `asText` writes one patch. */
export function component(asText: (edits: object) => string): object {
  const flag = `--enable-providers=${COMPONENT_PROVIDERS.join(",")}`;
  const patch = (kind: string, edits: object[]): object[] =>
    edits.length === 0 ? [] : [{ target: { kind, name: NAME }, patch: asText(edits) }];
  return {
    apiVersion: "kustomize.config.k8s.io/v1alpha1",
    kind: "Component",
    patches: [
      ...patch("Deployment", [{ op: "add", path: "/spec/template/spec/containers/0/args/-", value: flag }]),
      ...ROUTES.flatMap((route) => patch(ENDPOINTS[route].kind, conditionEdits(route))),
    ],
  };
}
