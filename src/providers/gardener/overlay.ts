// The network plugin's config has no schema here, so it is read as unchecked data.
import type { FieldPath } from "../../engine/field-path.js";
import { childOf, isObject } from "../../engine/json.js";
import type { ShootSpec } from "./generated/types.js";
import { networkingPath } from "./paths.js";

export const overlayPath: FieldPath = networkingPath.child("providerConfig", "overlay");

export function overlayOf({ networking }: ShootSpec): unknown {
  return childOf(networking?.providerConfig, "overlay");
}

/** There is no overlay, and the network config is absent or an object, so one can be added. */
export function lacksOverlay(spec: ShootSpec): boolean {
  return isObject(spec.networking?.providerConfig ?? {}) && overlayOf(spec) === undefined;
}

/** Undefined unless the overlay says so with a boolean. */
export function isOverlayEnabled(spec: ShootSpec): boolean | undefined {
  const enabled = childOf(overlayOf(spec), "enabled");
  return typeof enabled === "boolean" ? enabled : undefined;
}
