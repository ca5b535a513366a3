import { describeChange } from "../../../../engine/difference.js";
import { listAt, sameJson, stringAt } from "../../../../engine/json.js";
import { nameOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type { DnsProvider } from "../../generated/types.js";
import { isAtLeast } from "../../hash/kubernetes-version.js";
import { dnsProvidersPath, specPath } from "../../paths.js";
import { seeds } from "../../resources.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { projectOf } from "../project.js";
import { isScheduled } from "../seed-defaults.js";
import { isDnsName } from "../../../formats/kubernetes-names.js";

const domainPath = specPath.child("dns", "domain");

/** The seed's own domain under which the Shoot's lies, if the Seed is at hand. */
function defaultDomainOf({ spec, circumstances }: WholeShootView): string | undefined {
  const seed = spec.seedName ? circumstances.inventory.get(seeds, "", spec.seedName) : undefined;
  const domains = listAt(seed, ["spec", "dns", "defaults"]).map((each) => stringAt(each, ["domain"]));
  return domains.find((domain) => domain && spec.dns?.domain?.endsWith(`.${domain}`));
}

/** Gardener keeps the old primary provider. On a seed, it makes the first one primary for a domain of the user's own. */
function primaryOf(shoot: WholeShootView, hasSeed: boolean, before?: DnsProvider): DnsProvider | undefined {
  const { domain, providers = [] } = shoot.spec.dns ?? {};
  const isAsBefore = ({ type, credentialsRef }: DnsProvider): boolean =>
    before?.primary === true && type === before.type && sameJson(credentialsRef, before.credentialsRef);
  const marked = providers.find(({ primary }) => primary) ?? providers.find(isAsBefore);
  const hasOwnDomain = domain === undefined ? providers[0]?.type === "unmanaged" : !defaultDomainOf(shoot);
  return marked ?? (hasSeed && hasOwnDomain ? providers[0] : undefined);
}

function* checkCredentials(shoot: WholeShootView, primary: DnsProvider | undefined): Generator<Violation> {
  const isRepeated = repeatDetector();
  // From 1.35 on, `gardener/removed-fields` refuses any secretName.
  const hasSecretName = !isAtLeast(shoot.versionOf(), 35);
  for (const [provider, path] of itemsOf(shoot.spec.dns?.providers, dnsProvidersPath)) {
    const { type, secretName, credentialsRef } = provider;
    const { kind, name } = credentialsRef ?? { kind: "Secret", name: secretName };
    const report = (field: string, message: string): Violation => ({ path: path.child(field), message, needs: [path] });
    if (provider.primary && provider !== primary)
      yield report("primary", "only one provider can be primary; remove this mark");
    if (hasSecretName && secretName !== undefined) {
      if (!credentialsRef && !isDnsName(secretName))
        yield report("secretName", `secretName ${show(secretName)} is not valid; use the name of a Secret`);
      else if (kind === "Secret" ? secretName !== name : secretName !== "")
        yield report(
          "secretName",
          `secretName ${show(secretName)} is not what credentialsRef names; remove secretName`,
        );
    }
    if (!credentialsRef && secretName === undefined) {
      if (provider !== primary && !provider.primary)
        yield report(
          "credentialsRef",
          "a provider that is not primary needs credentials; set credentialsRef, or primary: true",
        );
    } else if (type === undefined) {
      yield report("type", "a provider with credentials needs a type; add it");
    } else if (type === "unmanaged") {
      yield report(
        credentialsRef ? "credentialsRef" : "secretName",
        "an unmanaged provider takes no credentials; remove them",
      );
    } else if (isRepeated(JSON.stringify([type, kind, name]))) {
      yield {
        path,
        message: `type ${show(type)} is listed twice with the same credentials; remove one`,
        needs: [path],
      };
    }
  }
}

function* checkDomain(
  shoot: WholeShootView,
  old: WholeShootView | undefined,
  primary?: DnsProvider,
): Generator<Violation> {
  const { domain, providers = [] } = shoot.spec.dns ?? {};
  if (domain === undefined && primary?.type !== undefined && primary.type !== "unmanaged")
    yield { path: domainPath, message: "a primary provider needs a domain; add it, or remove primary" };
  const parent = defaultDomainOf(shoot);
  if (parent === undefined) return;
  if (primary) {
    const message = `Gardener manages the seed's domain ${show(parent)}, so no provider can be primary; remove primary, or use a domain of your own`;
    yield { path: dnsProvidersPath.child(providers.indexOf(primary), "primary"), message };
  }
  if (old?.spec.dns?.domain !== undefined || providers[0]?.type === "unmanaged") return;
  const [name, project] = [nameOf(shoot.object), projectOf(shoot)];
  if (!name || !project || domain === `${name}.${project.name}.${parent}`) return;
  const message = `domain ${show(domain)} is under the seed's, so it must be ${show(`${name}.${project.name}.${parent}`)}; remove it, and Gardener fills that in`;
  yield { path: domainPath, message, warnOnly: project.isGuess };
}

export const dnsProviders: ServerRule = defineServerRule({
  id: "gardener/dns-providers",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "At most one DNS provider is primary. It comes with a domain of the user's own, and keeps its type. Every other has a type and credentials.",
  why: "The primary provider holds the record of the API server, and Gardener cannot move that.",
  fix: "Mark one provider as primary and set dns.domain. Give each other provider a credentialsRef.",
  example: { base: "valid/openstack-shoot", change: { "/spec/dns": { providers: [{ type: "aws-route53" }] } } },
  *check(shoot, old) {
    if (!shoot.spec.dns) return;
    const hasSeed = isScheduled(shoot, old);
    const before = old && primaryOf(old, hasSeed);
    const primary = primaryOf(shoot, hasSeed, before);
    yield* checkCredentials(shoot, primary);
    yield* checkDomain(shoot, old, primary);
    // Without the Seed, the old domain may be the seed's, for which Gardener has made no provider primary.
    const warnOnly = !before?.primary;
    if (!hasSeed || !before || (primary && (before.type === undefined || before.type === primary.type))) return;
    const change = primary ? `change its type ${describeChange(before.type, primary.type)}` : "be removed";
    yield {
      path: dnsProvidersPath,
      message: `the primary provider cannot ${change}; restore it`,
      warnOnly,
      needs: [dnsProvidersPath],
    };
  },
});
