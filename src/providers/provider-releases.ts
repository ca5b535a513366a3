/** The release of another project whose fields and rules a provider follows. */
export interface UpstreamRelease {
  name: string;
  version: string;
  /** Set if we have only read its source, and never compared our verdicts with its running code. */
  readOnly?: true;
}

/** The only place that names these releases. `npm run upstream` compares us with the first five. */
export const UPSTREAM_RELEASES = {
  gardener: { name: "gardener", version: "v1.155.2" },
  openstack: { name: "gardener-extension-provider-openstack", version: "v1.59.1" },
  azure: { name: "gardener-extension-provider-azure", version: "v1.66.0" },
  aws: { name: "gardener-extension-provider-aws", version: "v1.76.2" },
  gcp: { name: "gardener-extension-provider-gcp", version: "v1.58.2" },
  calico: { name: "gardener-extension-networking-calico", version: "v1.59.0", readOnly: true },
  cilium: { name: "gardener-extension-networking-cilium", version: "v1.48.4", readOnly: true },
  capz: { name: "cluster-api-provider-azure", version: "v1.28.1" },
  clusterApi: { name: "cluster-api", version: "v1.14.2" },
} as const satisfies Record<string, UpstreamRelease>;

export type Upstream = keyof typeof UPSTREAM_RELEASES;

export function describeRelease({ name, version }: UpstreamRelease): string {
  return `${name} ${version}`;
}

export function releaseLines(): string[] {
  return Object.values<UpstreamRelease>(UPSTREAM_RELEASES).map(
    (release) => `${describeRelease(release)}${release.readOnly ? " (source read, not run)" : ""}`,
  );
}
