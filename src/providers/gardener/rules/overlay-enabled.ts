import { childOf, isObject } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import { overlayOf, overlayPath } from "../overlay.js";

interface OverlayReading {
  /** The provider reads the overlay of this network plugin alone. */
  readonly onlyPlugin?: string;
  /** It also crashes on an overlay that is not an object. */
  readonly needsObject?: boolean;
}

export function overlayEnabled<C extends Configs>(
  { type, shoot }: GardenerKinds<C>,
  { onlyPlugin, needsObject }: OverlayReading = {},
): Rule {
  return defineRule({
    id: `${type}/overlay-enabled`,
    kinds: [shoot],
    levels: denyInEveryPreset,
    summary: `${onlyPlugin ? `With ${onlyPlugin}, an` : "An"} overlay must set enabled to true or false.`,
    why: "Without it, the provider's own webhook crashes, and the request fails with an unclear error.",
    fix: "Set overlay.enabled without quotes, or remove overlay.",
    example: { base: `valid/${type}-shoot`, change: { "/spec/networking/providerConfig": { overlay: {} } } },
    *check({ spec }) {
      const [plugin, overlay] = [spec.networking?.type, overlayOf(spec)];
      if (plugin === undefined || plugin !== (onlyPlugin ?? plugin) || overlay === undefined) return;
      if (!isObject(overlay)) {
        if (needsObject)
          yield { path: overlayPath, message: "overlay is not an object; write true or false in overlay.enabled" };
        return;
      }
      const enabled = childOf(overlay, "enabled");
      if (typeof enabled === "boolean") return;
      yield {
        path: overlayPath.child("enabled"),
        message: `enabled is ${enabled === undefined ? "required" : "not a boolean"}; write true or false, or remove overlay`,
      };
    },
  });
}
