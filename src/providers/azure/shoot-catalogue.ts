import type { Catalogue } from "../../engine/catalogue.js";
import { sameJson } from "../../engine/json.js";
import { nodeLocalDnsDefault } from "../gardener/defaults/node-local-dns.js";
import { sameSpec, shootDefaults, type IsUnchanged } from "../gardener/defaults/shoot-default.js";
import { configRequired } from "../gardener/rules/config-required.js";
import { profileFound } from "../gardener/rules/profile-found.js";
import { zonesAppendOnly } from "../gardener/rules/zones-append-only.js";
import { overlayDefault } from "./defaults/overlay.js";
import { azure } from "./kinds.js";
import { regionalProfileOf } from "./mode.js";
import { availabilitySetNat } from "./rules/availability-set-nat.js";
import { vmoAnnotation } from "./rules/vmo-annotation.js";
import { vmoFaultDomains } from "./rules/vmo-fault-domains.js";
import { vmoImmutable } from "./rules/vmo-immutable.js";
import { vmoInPlace } from "./rules/vmo-in-place.js";
import { vmoZoned } from "./rules/vmo-zoned.js";
import { workerZones } from "./rules/worker-zones.js";
import { zonedImmutable } from "./rules/zoned-immutable.js";

const sameSpecAndAnnotations: IsUnchanged = (shoot, old) =>
  sameSpec(shoot, old) && sameJson(shoot.metadata?.annotations ?? {}, old.metadata?.annotations ?? {});

export const shootCatalogue: Partial<Catalogue> = {
  rules: [
    configRequired(azure, ["infrastructure"]),
    profileFound(azure, { profileOf: regionalProfileOf, validConfig: false, parents: true }),
    vmoZoned,
    vmoImmutable,
    vmoAnnotation,
    availabilitySetNat,
    vmoFaultDomains,
    vmoInPlace,
    zonedImmutable,
    workerZones,
    zonesAppendOnly(azure, "worker-zones-immutable"),
  ],
  defaults: shootDefaults(azure, sameSpecAndAnnotations, [overlayDefault, nodeLocalDnsDefault]),
};
