// Only sdk/ may name the SDK's types: most users do not install it, and these declarations must compile for them.
import type { Members } from "./members.js";
import type { NetworkInterfaces } from "./network-interfaces.js";
import type { ScaleSets } from "./scale-sets.js";
import { membersOf } from "./sdk/members.js";
import { networkInterfacesOf } from "./sdk/network-interfaces.js";
import { scaleSetsOf } from "./sdk/scale-sets.js";
import { Session } from "./sdk/session.js";
import { vmSizesOf } from "./sdk/vm-sizes.js";
import { settingsFrom, type AzureClientOptions } from "./settings.js";
import type { VmSizes } from "./vm-sizes.js";

/** One subscription. Every method waits until Azure has finished, and fails with a ReconcileError. */
export interface AzureClient {
  readonly subscriptionId: string;
  readonly scaleSets: ScaleSets;
  readonly members: Members;
  readonly vmSizes: VmSizes;
  readonly networkInterfaces: NetworkInterfaces;
}

/** Checks the settings. The first call that needs a package of Microsoft's SDK loads it, and signs in. */
export function createAzureClient(options: AzureClientOptions = {}): AzureClient {
  const settings = settingsFrom(options);
  const session = new Session(settings);
  return {
    subscriptionId: settings.subscriptionId,
    scaleSets: scaleSetsOf(session),
    members: membersOf(session),
    vmSizes: vmSizesOf(session),
    networkInterfaces: networkInterfacesOf(session),
  };
}
