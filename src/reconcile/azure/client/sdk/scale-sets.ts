import type { VirtualMachineScaleSet, VirtualMachineScaleSetUpdate } from "@azure/arm-compute";
import { printable, show } from "../../../../engine/wording.js";
import type { ScaleSet, ScaleSetChange, ScaleSets } from "../scale-sets.js";
import { unlessMissing } from "./failures.js";
import { collect, createOnce, resourceFrom, settled, targetOf } from "./resources.js";
import type { Session } from "./session.js";

const NOUN = "scale set";

export function scaleSetsOf(session: Session): ScaleSets {
  const get: ScaleSets["get"] = ({ resourceGroup, name }, signal) =>
    unlessMissing(
      session.compute(targetOf(NOUN, { resourceGroup, name }, signal), async (sdk, options) =>
        scaleSetFrom(resourceGroup, await sdk.virtualMachineScaleSets.get(resourceGroup, name, options)),
      ),
    );

  return {
    get,

    settled: (address, signal) => settled(session, targetOf(NOUN, address, signal), () => get(address, signal)),

    async list(resourceGroup, signal) {
      const resource = printable(`scale sets in resource group ${show(resourceGroup)}`);
      const listing = session.compute({ resource, names: [resourceGroup], signal }, (sdk, options) =>
        collect(sdk.virtualMachineScaleSets.list(resourceGroup, options), (set) => scaleSetFrom(resourceGroup, set)),
      );
      return (await unlessMissing(listing)) ?? [];
    },

    create(address, spec, signal) {
      const { resourceGroup, name } = address;
      return createOnce(session, targetOf(NOUN, address, signal), {
        tags: spec.tags,
        get: () => get(address, signal),
        put: (target) =>
          session.compute(target, async ({ virtualMachineScaleSets: sets }, options) =>
            scaleSetFrom(resourceGroup, await sets.createOrUpdate(resourceGroup, name, spec, options)),
          ),
      });
    },

    update(scaleSet, change, signal) {
      const { resourceGroup, name, etag } = scaleSet;
      const target = { ...targetOf(NOUN, scaleSet, signal), ifMatch: etag };
      return session.compute(target, async ({ virtualMachineScaleSets: sets }, options) =>
        scaleSetFrom(resourceGroup, await sets.update(resourceGroup, name, patchFor(scaleSet, change), options)),
      );
    },

    async delete(address, signal) {
      await unlessMissing(
        session.compute(targetOf(NOUN, address, signal), (sdk, options) =>
          sdk.virtualMachineScaleSets.delete(address.resourceGroup, address.name, options),
        ),
      );
    },
  };
}

/** A PUT would drop what others have added, such as the cloud provider's load balancer pools. */
function patchFor(scaleSet: ScaleSet, change: ScaleSetChange): VirtualMachineScaleSetUpdate {
  const { capacity, vmSize, image, plan, tags, customData } = change;
  const profile = {
    ...(image && { storageProfile: { imageReference: image } }),
    ...(customData !== undefined && { osProfile: { customData } }),
  };
  return {
    sku: { name: vmSize ?? scaleSet.vmSize, capacity },
    plan,
    tags,
    ...(Object.keys(profile).length > 0 && { virtualMachineProfile: profile }),
  };
}

function scaleSetFrom(resourceGroup: string, found: VirtualMachineScaleSet): ScaleSet {
  return {
    ...resourceFrom(resourceGroup, found),
    orchestrationMode: found.orchestrationMode ?? "Uniform",
    platformFaultDomainCount: found.platformFaultDomainCount,
    zones: found.zones ?? [],
    hasProfile: Boolean(found.virtualMachineProfile),
    capacity: found.sku?.capacity ?? 0,
    vmSize: found.sku?.name,
    image: found.virtualMachineProfile?.storageProfile?.imageReference,
    etag: found.etag,
    settings: found,
  };
}
