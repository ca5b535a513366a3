import { profileConfigPath } from "../gardener/paths.js";
import type { Profile } from "../gardener/profile-lookup.js";
import { hasValidConfig } from "../gardener/rules/profile-found.js";
import type { ShootView } from "../gardener/shoot-view.js";
import type { CloudProfileConfig } from "./generated/types.js";
import type { OpenStackConfigs } from "./kinds.js";

/** Gardener's merged view of a namespaced profile comes first; a manifest from Git has none, and its parent answers. */
export function profileInForce({ profile }: ShootView<OpenStackConfigs>): Profile<CloudProfileConfig> | undefined {
  const { merged, cloudProfile } = profile;
  return merged && (merged.config || merged.faults.hide(profileConfigPath)) ? merged : cloudProfile;
}

/** Undefined where `profile-found` has a finding, and the checks that need the profile are skipped. */
export function profileConfigOf(shoot: ShootView<OpenStackConfigs>): CloudProfileConfig | undefined {
  const profile = profileInForce(shoot);
  return profile && hasValidConfig(profile) ? profile.config : undefined;
}

/** Gardener holds only a Shoot that has credentials to its profile's constraints. */
export function constraintsOf(shoot: ShootView<OpenStackConfigs>): CloudProfileConfig | undefined {
  const { credentialsBindingName, secretBindingName } = shoot.spec;
  return (credentialsBindingName ?? secretBindingName) === undefined ? undefined : profileConfigOf(shoot);
}
