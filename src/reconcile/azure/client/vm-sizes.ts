/** What one location offers this subscription of a VM size. */
export interface VmSizeOffer {
  readonly offered: boolean;
  readonly zones: readonly string[];
  readonly acceleratedNetworking: boolean;
}

export interface VmSizes {
  /** Azure cannot be asked for one size, so this reads through the location's whole catalogue. */
  offerOf(location: string, vmSize: string, signal: AbortSignal): Promise<VmSizeOffer>;
}
