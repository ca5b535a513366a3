import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { ShootSpec } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import { ipFamiliesPath } from "../paths.js";

export function hasIpv4({ networking }: ShootSpec): boolean {
  return !networking?.ipFamilies?.length || networking.ipFamilies.includes("IPv4");
}

export function hasIpv6({ networking }: ShootSpec): boolean {
  return networking?.ipFamilies?.includes("IPv6") ?? false;
}

export function checkIpFamilies({ networking }: ShootSpec, dualStack: boolean): Violation[] {
  const families = networking?.ipFamilies ?? [];
  if (families.length > 1 ? dualStack : families[0] !== "IPv6") return [];
  const message = `ipFamilies ${show(families)} is not supported; use ["IPv4"]${dualStack ? ' or ["IPv4", "IPv6"]' : ""}`;
  return [{ path: ipFamiliesPath, message, needs: [ipFamiliesPath] }];
}

/** For a provider without IPv6-only clusters. Each has its own name for this rule. */
export function ipFamilies<C extends Configs>(
  kinds: GardenerKinds<C>,
  name: string,
  { dualStack }: { readonly dualStack: boolean },
): Rule {
  return kinds.shootRule({
    id: `${kinds.type}/${name}`,
    summary: dualStack ? "A Shoot must be IPv4 or dual-stack." : "A Shoot cannot be IPv6 or dual-stack.",
    why: dualStack ? "The provider does not support IPv6-only clusters." : "The provider builds only IPv4 networks.",
    fix: `Set ipFamilies to [IPv4]${dualStack ? " or [IPv4, IPv6]" : ""}, or remove it.`,
    example: { change: { "/spec/networking/ipFamilies": ["IPv6"] } },
    check: ({ spec }) => checkIpFamilies(spec, dualStack),
  });
}
