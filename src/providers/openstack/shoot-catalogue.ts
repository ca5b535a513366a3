import type { Catalogue } from "../../engine/catalogue.js";
import { nodeLocalDnsDefault } from "../gardener/defaults/node-local-dns.js";
import { sameSpec, shootDefaults } from "../gardener/defaults/shoot-default.js";
import { configRequired } from "../gardener/rules/config-required.js";
import { profileFound } from "../gardener/rules/profile-found.js";
import { zonesAppendOnly } from "../gardener/rules/zones-append-only.js";
import { overlayDefault } from "./defaults/overlay.js";
import { openstack } from "./kinds.js";
import { affinitySingleZone } from "./rules/affinity-single-zone.js";
import { serverGroupImmutable } from "./rules/server-group-immutable.js";
import { serverGroupPolicy } from "./rules/server-group-policy.js";
import { zonesRequired } from "./rules/zones-required.js";
import { profileInForce } from "./shoot-profile.js";

export const shootCatalogue: Partial<Catalogue> = {
  rules: [
    configRequired(openstack, ["infrastructure", "controlPlane"]),
    profileFound(openstack, { profileOf: profileInForce, validConfig: true, parents: false }),
    serverGroupPolicy,
    affinitySingleZone,
    serverGroupImmutable,
    zonesRequired,
    zonesAppendOnly(openstack, "zones-append-only"),
  ],
  defaults: shootDefaults(openstack, sameSpec, [overlayDefault, nodeLocalDnsDefault]),
};
