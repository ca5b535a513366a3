import { isObject } from "../../../engine/json.js";
import { isKnown } from "../../../engine/written.js";
import type { Configs } from "../configs.js";
import { lacksOverlay, overlayOf, overlayPath } from "../overlay.js";
import { networkingPath } from "../paths.js";
import type { ShootView } from "../shoot-view.js";
import type { ShootDefault } from "./shoot-default.js";

const pluginPath = networkingPath.child("type");

/** An earlier file that has no overlay got this default when it was applied. */
function overlayAfter(old: ShootView | undefined): unknown {
  const former = old && overlayOf(old.spec);
  return former ?? (old && isKnown(old, overlayPath) ? undefined : { enabled: false });
}

/** `onlyPlugin` is for a provider that leaves the overlay of every other network plugin alone. */
export function disabledOverlayDefault(onlyPlugin?: string): ShootDefault<Configs> {
  const subject = onlyPlugin ? `With ${onlyPlugin} or no network type, an` : "An";
  return {
    name: "default-overlay",
    summary: `${subject} omitted overlay is disabled in a new Shoot, and keeps its old value on an update.`,
    edit({ spec, faults }, old) {
      if (!spec.networking || !lacksOverlay(spec)) return undefined;
      if (onlyPlugin && ((spec.networking.type ?? onlyPlugin) !== onlyPlugin || faults.hide(pluginPath)))
        return undefined;
      const overlay = overlayAfter(old);
      return isObject(overlay) ? { path: overlayPath, value: overlay } : undefined;
    },
  };
}
