/**
 * What an installation must enable by name before it refuses or defaults their objects, so that an upgrade changes
 * nothing unasked. Every new provider belongs here. These are names, so that `--help` loads no rule.
 */
export const OPT_IN_PROVIDERS = ["aws", "gcp", "calico", "cilium"] as const;

export type OptInProvider = (typeof OPT_IN_PROVIDERS)[number];

export function optInProvidersExcept(enabled: readonly string[] = []): OptInProvider[] {
  return OPT_IN_PROVIDERS.filter((name) => !enabled.includes(name));
}
