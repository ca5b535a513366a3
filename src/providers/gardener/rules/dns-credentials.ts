import { denyInEveryPreset } from "../../../engine/levels.js";
import { itemsOf } from "../../../engine/lists.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { DnsProvider } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import { dnsProvidersPath } from "../paths.js";

export interface DnsService {
  /** Its `type` in `spec.dns.providers`. */
  readonly type: string;
  /** The kinds that can hold its credentials. */
  readonly kinds: readonly string[];
  /** If absent, any apiVersion is valid. */
  readonly apiVersion?: string;
}

function problemWith({ credentialsRef, secretName }: DnsProvider, service: DnsService): string | undefined {
  if (!credentialsRef) return secretName ? undefined : "has no credentials";
  const { apiVersion, kind } = credentialsRef;
  if (!kind || !service.kinds.includes(kind)) return `cannot use credentials of kind ${show(kind)}`;
  if (service.apiVersion === undefined || apiVersion === service.apiVersion) return undefined;
  return `cannot use credentials of apiVersion ${show(apiVersion)}`;
}

export function dnsCredentials<C extends Configs>({ type, shoot }: GardenerKinds<C>, service: DnsService): Rule {
  const allowed = `a ${service.kinds.join(" or ")}${service.apiVersion ? ` of apiVersion "${service.apiVersion}"` : ""}`;
  return defineRule({
    id: `${type}/dns-credentials`,
    kinds: [shoot],
    levels: denyInEveryPreset,
    summary: `A primary ${service.type} DNS provider must have credentials in ${allowed}.`,
    why: "Without them the DNS record of the cluster's API server cannot be created.",
    fix: `Set the DNS provider's credentialsRef to ${allowed}.`,
    example: {
      base: `valid/${type}-shoot`,
      change: { "/spec/dns": { domain: "shop.example.com", providers: [{ type: service.type, primary: true }] } },
    },
    *check({ spec }) {
      for (const [provider, path] of itemsOf(spec.dns?.providers, dnsProvidersPath)) {
        const problem = provider.type === service.type && provider.primary && problemWith(provider, service);
        if (!problem) continue;
        const referencePath = path.child("credentialsRef");
        yield {
          path: referencePath,
          message: `the primary ${service.type} provider ${problem}; set credentialsRef to ${allowed}`,
          needs: provider.credentialsRef
            ? [referencePath.child("kind"), referencePath.child("apiVersion")]
            : [path.child("secretName")],
        };
      }
    },
  });
}
