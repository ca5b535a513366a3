import { FieldPath } from "../../../../engine/field-path.js";
import { sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { apiServerPath } from "../../paths.js";
import { anyShoot, type WholeShootView } from "../kind.js";

const MANAGED_ISSUER = "authentication.gardener.cloud/issuer";
const ISSUER_URL = /^https:\/\/(\[[\da-f:.]+\]|[^\s/?#@:%[\\^`{|}]+)(:\d*)?(\/[^?#\p{Cc}]*)?\??#?$/iu;
const BROKEN_ESCAPE = /%(?![\da-f]{2})/i;

const accountsPath = apiServerPath.child("serviceAccountConfig");

function checkUrl(url: string, path: FieldPath): Violation[] {
  if (ISSUER_URL.test(url) && !BROKEN_ESCAPE.test(url)) return [];
  return [{ path, message: `issuer ${show(url)} is not valid; use an https URL without a user, query or fragment` }];
}

function* checkIssuers({ spec }: WholeShootView, old: WholeShootView | undefined): Generator<Violation> {
  const { issuer, acceptedIssuers } = spec.kubernetes?.kubeAPIServer?.serviceAccountConfig ?? {};
  if (issuer !== undefined) yield* checkUrl(issuer, accountsPath.child("issuer"));
  // Gardener checks this list only when it changes.
  if (sameJson(acceptedIssuers, old?.spec.kubernetes?.kubeAPIServer?.serviceAccountConfig?.acceptedIssuers)) return;
  const isRepeated = repeatDetector();
  for (const [url, path] of itemsOf(acceptedIssuers, accountsPath.child("acceptedIssuers"))) {
    if (url === issuer) yield { path, message: `${show(url)} is the issuer, which is always accepted; remove it here` };
    else if (isRepeated(url)) yield { path, message: `${show(url)} is listed twice; remove one` };
    else yield* checkUrl(url, path);
  }
}

function hasManagedIssuer(shoot: WholeShootView | undefined): boolean {
  return shoot?.object.metadata?.annotations?.[MANAGED_ISSUER] === "managed";
}

export const apiServer: ServerRule = defineServerRule({
  id: "gardener/api-server",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "The API server's limits, caches, token settings and references to its configuration are valid. A managed issuer stays on.",
  why: "The API server would not start, or would reject the tokens that it has issued.",
  fix: "Use a value from the message.",
  example: { base: "valid/openstack-shoot", change: { "/spec/kubernetes/kubeAPIServer/eventTTL": "48h" } },
  *check(shoot, old) {
    const settings = shoot.spec.kubernetes?.kubeAPIServer;
    if (settings?.serviceAccountConfig) yield* checkIssuers(shoot, old);
    if (settings?.structuredAuthentication && settings.featureGates?.StructuredAuthenticationConfiguration === false) {
      const message =
        "structuredAuthentication needs the feature gate StructuredAuthenticationConfiguration; remove one of them";
      yield { path: apiServerPath.child("structuredAuthentication"), message };
    }
    if (hasManagedIssuer(shoot) && settings?.serviceAccountConfig?.issuer !== undefined) {
      const message = `the annotation ${MANAGED_ISSUER} lets Gardener choose the issuer; move this one to acceptedIssuers`;
      yield { path: accountsPath.child("issuer"), message };
    } else if (hasManagedIssuer(old) && !hasManagedIssuer(shoot)) {
      const path = FieldPath.of("metadata", "annotations").entry(MANAGED_ISSUER);
      yield { path, message: 'a managed issuer cannot be turned off; restore the annotation with the value "managed"' };
    }
  },
});
