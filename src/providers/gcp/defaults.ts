import type { Default } from "../../engine/defaults.js";
import type { Rule } from "../../engine/rule.js";
import { disabledOverlayDefault } from "../gardener/defaults/disabled-overlay.js";
import { sameSpec, shootDefaults } from "../gardener/defaults/shoot-default.js";
import { isOverlayEnabled } from "../gardener/overlay.js";
import { networkingPath } from "../gardener/paths.js";
import { overwrittenValue } from "../gardener/rules/overwritten-value.js";
import { gcp } from "./kinds.js";

const snatPath = networkingPath.child("providerConfig", "snatToUpstreamDNS");

export const gcpShootDefaults: Default[] = shootDefaults(gcp, sameSpec, [
  disabledOverlayDefault(),
  {
    name: "default-snat",
    summary: "If the overlay is disabled, snatToUpstreamDNS is overwritten as disabled too.",
    edit: ({ spec }) => (isOverlayEnabled(spec) === false ? { path: snatPath, value: { enabled: false } } : undefined),
  },
]);

export const overwrites: Rule = overwrittenValue(
  gcp,
  [{ path: snatPath.child("enabled"), because: "the provider turns this source NAT off together with the overlay" }],
  { "/spec/networking/providerConfig/snatToUpstreamDNS": { enabled: true } },
);
