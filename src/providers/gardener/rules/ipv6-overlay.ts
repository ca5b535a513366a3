import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { isKnown } from "../../../engine/written.js";
import type { Configs } from "../configs.js";
import { hasIpv6 } from "./ip-families.js";
import type { GardenerKinds } from "../kinds.js";
import { isOverlayEnabled, lacksOverlay, overlayPath } from "../overlay.js";
import { ipFamiliesPath } from "../paths.js";

const enabledPath = overlayPath.child("enabled");

export function ipv6Overlay<C extends Configs>({ type, shoot }: GardenerKinds<C>): Rule {
  return defineRule({
    id: `${type}/ipv6-overlay`,
    kinds: [shoot],
    levels: denyInEveryPreset,
    summary: "A Shoot with IPv6 must disable the network's overlay.",
    why: "With IPv6, the cloud routes the pods' addresses itself. An old Shoot that never had an overlay setting gets no default.",
    fix: `Set ${enabledPath.toString()} to false.`,
    example: {
      base: `valid/${type}-shoot`,
      change: { "/spec/networking/ipFamilies/-": "IPv6", "/spec/networking/providerConfig/overlay/enabled": true },
    },
    *check({ spec }) {
      if (!hasIpv6(spec) || !isOverlayEnabled(spec)) return;
      yield { path: enabledPath, message: "the overlay cannot be enabled in a Shoot with IPv6; set enabled to false" };
    },
    *checkUpdate({ spec }, old) {
      if (!hasIpv6(spec) || !lacksOverlay(spec) || !isKnown(old, overlayPath)) return;
      yield {
        path: ipFamiliesPath,
        message: `IPv6 needs a disabled overlay, and this Shoot has no such setting; set ${enabledPath.toString()} to false`,
        warnOnly: hasIpv6(old.spec) && lacksOverlay(old.spec),
      };
    },
  });
}
