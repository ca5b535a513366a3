import type { AzureResource, ResourceAddress, Tags } from "./resource.js";

export interface ScaleSet extends AzureResource {
  readonly orchestrationMode: string;
  readonly platformFaultDomainCount: number | undefined;
  readonly zones: readonly string[];
  /** Whether it makes machines itself. Without a profile it is only a container that VMs join. */
  readonly hasProfile: boolean;
}

export interface ScaleSetSpec {
  readonly location: string;
  readonly tags: Tags;
  readonly orchestrationMode: "Uniform" | "Flexible";
  readonly platformFaultDomainCount?: number;
  readonly singlePlacementGroup?: boolean;
  readonly zones?: string[];
}

export interface ScaleSets {
  /** Undefined if it, or its resource group, does not exist. */
  get(address: ResourceAddress, signal: AbortSignal): Promise<ScaleSet | undefined>;
  /** The same, once Azure has stopped working on it. */
  settled(address: ResourceAddress, signal: AbortSignal): Promise<ScaleSet | undefined>;
  /** Every page. A missing resource group has none. */
  list(resourceGroup: string, signal: AbortSignal): Promise<ScaleSet[]>;
  /** Never overwrites: a name that is taken is a `conflict`. */
  create(address: ResourceAddress, spec: ScaleSetSpec, signal: AbortSignal): Promise<ScaleSet>;
  /** Never forced. One that is already gone counts as deleted. */
  delete(address: ResourceAddress, signal: AbortSignal): Promise<void>;
}
