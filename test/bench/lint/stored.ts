import { readFileSync } from "node:fs";
import { join } from "node:path";

export const STORED_PROFILE = join(import.meta.dirname, "stored-profile.yaml");

/** Copies of an OpenStack Shoot as Gardener stores it. */
export function storedShoots(amount: number) {
  const stored = readFileSync(join(import.meta.dirname, "stored-shoot.yaml"), "utf8");
  return Array.from({ length: amount }, (_, index) => stored.replaceAll("os-scheduled", `shoot-${index}`));
}
