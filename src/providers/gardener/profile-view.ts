import type { View } from "../../engine/kind.js";
import type { Configs } from "./configs.js";
import type { CloudProfile, NamespacedCloudProfile } from "./generated/types.js";
import type { Profile } from "./profile-lookup.js";

export interface CloudProfileView<C extends Configs = Configs> extends View<CloudProfile> {
  readonly namespaced: false;
  readonly config: C["profile"] | undefined;
}

export interface NamespacedProfileView<C extends Configs = Configs> extends View<NamespacedCloudProfile> {
  readonly namespaced: true;
  readonly config: C["profile"] | undefined;
  /** The CloudProfile with the parent's name, whatever `spec.parent.kind` says. */
  readonly parent: Profile<C["profile"]> | undefined;
}

export type ProfileView<C extends Configs = Configs> = CloudProfileView<C> | NamespacedProfileView<C>;
