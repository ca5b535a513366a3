import { stringAt } from "../../../engine/json.js";
import { namespaceOf } from "../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { startsWith } from "../../../engine/lists.js";
import { memoize } from "../../../engine/memoize.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import { profileConfigPath, specPath } from "../paths.js";
import type { Profile, ShootProfile } from "../profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles } from "../resources.js";
import { ShootView } from "../shoot-view.js";

const PROFILE_KINDS = [cloudProfiles.kind, namespacedCloudProfiles.kind];
const WAY_OUT = "create it or correct the name (when linting, pass its file with --data)";
const referencePath = specPath.child("cloudProfile");

export interface ProfileNeeds<C extends Configs> {
  /** The profile that the provider's rules read for a Shoot. */
  readonly profileOf: (shoot: ShootView<C>) => Profile<C["profile"]> | undefined;
  /** The profile is of no use unless its config is there and fits the schema. */
  readonly validConfig: boolean;
  /** Also look for the parent of a NamespacedCloudProfile. */
  readonly parents: boolean;
}

/** Says that the parent of a NamespacedCloudProfile is not there. */
function missingParentMessage(name: string | undefined): string {
  if (!name) return "the parent has no name; set it to that of a CloudProfile";
  return `the parent CloudProfile ${show(name)} was not found; ${WAY_OUT}`;
}

function whyNotFound({ reference: { kind, name }, namespaced }: ShootProfile<unknown>, namespace: string): string {
  if (!name) return "the Shoot names no profile; set spec.cloudProfile.name to that of a CloudProfile";
  if (!PROFILE_KINDS.includes(kind)) return `kind ${show(kind)} is no profile; use ${oneOf(PROFILE_KINDS, kind)}`;
  if (namespaced) {
    return `in ${kind} ${show(name)}, ${missingParentMessage(stringAt(namespaced.spec, ["parent", "name"]))}`;
  }
  const place = kind === cloudProfiles.kind ? "" : ` in namespace ${show(namespace)}`;
  return `${kind} ${show(name)} was not found${place}; ${WAY_OUT}`;
}

/** The first fault in a profile's config. */
const configFaultOf = memoize(({ faults }: Profile<unknown>) =>
  faults.unreadable.find(({ path }) => startsWith(path.segments, profileConfigPath.segments)),
);

export function hasValidConfig(profile: Profile<unknown>): boolean {
  return profile.config !== undefined && !configFaultOf(profile);
}

function whyUnusable(profile: Profile<unknown>, type: string): string {
  const fault = configFaultOf(profile);
  let problem = fault ? `is invalid at ${fault.path.toString()} (${fault.message})` : "has no providerConfig";
  if (profile.spec.type && profile.spec.type !== type) problem = `is for ${show(profile.spec.type)}, not "${type}"`;
  return `profile ${show(profile.name)} ${problem}; correct the profile, or name another`;
}

export function profileFound<C extends Configs>(kinds: GardenerKinds<C>, needs: ProfileNeeds<C>): Rule {
  const { type } = kinds;

  function* checkShoot(shoot: ShootView<C>): Iterable<Violation> {
    const profile = needs.profileOf(shoot);
    if (profile && (!needs.validConfig || hasValidConfig(profile))) return;
    const { kind, name, path } = shoot.profile.reference;
    yield {
      path,
      message: profile ? whyUnusable(profile, type) : whyNotFound(shoot.profile, namespaceOf(shoot.object)),
      restsOn: [kind, name],
      needs: name ? [referencePath] : [referencePath, specPath.child("cloudProfileName")],
    };
  }

  return defineRule({
    id: `${type}/profile-found`,
    kinds: needs.parents ? [kinds.shoot, kinds.namespacedProfile] : [kinds.shoot],
    levels: denyInEveryPreset,
    summary:
      `A Shoot's profile exists${needs.validConfig ? " and has a valid providerConfig" : ""}` +
      `${needs.parents ? ", and so does a NamespacedCloudProfile's parent" : ""}.`,
    why: "The profile says what a cluster may use. Without it, the rules that need it are skipped.",
    fix: "Create the profile or correct its name. When linting, pass the profile's file with --data.",
    example: { base: `valid/${type}-shoot`, change: { "/spec/cloudProfile/name": "retired" } },
    check(view) {
      if (view instanceof ShootView) return checkShoot(view);
      if (view.parent) return [];
      return [
        { path: specPath.child("parent", "name"), message: missingParentMessage(view.object.spec?.parent?.name) },
      ];
    },
  });
}
