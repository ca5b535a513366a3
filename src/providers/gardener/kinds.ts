// The Shoot and the two profiles, as kinds of one Gardener provider.
import type { Fault } from "../../engine/faults.js";
import type { Inventory } from "../../engine/inventory.js";
import { childOf, isList, stringAt, valueAt } from "../../engine/json.js";
import type { Kind, View } from "../../engine/kind.js";
import { groupOf, isBeingDeleted, labelOf, type KubeObject } from "../../engine/kube-object.js";
import { stringMatches } from "../../engine/match-expression.js";
import { configGroup, type ConfigChecks, type Configs } from "./configs.js";
import { isProviderConfig } from "./embedded-configs.js";
import type { CloudProfile, NamespacedCloudProfile, Shoot } from "./generated/types.js";
import { ruleFor, type KindRules } from "./kind-rules.js";
import { controlPlanePath, infrastructurePath, profileConfigPath, workersPath } from "./paths.js";
import { cloudProfileFaults, parentOf, ProfileLookup } from "./profile-lookup.js";
import type { CloudProfileView, NamespacedProfileView } from "./profile-view.js";
import { cloudProfiles, namespacedCloudProfiles, shoots } from "./resources.js";
import { ShootView } from "./shoot-view.js";
import { checkNamespacedProfile, checkShoot } from "./type-check.js";

export interface GardenerKinds<C extends Configs = Configs> extends KindRules<C> {
  /** The value of `spec.provider.type`, and the prefix of the provider's rule ids. */
  readonly type: string;
  readonly shoot: Kind<ShootView<C>>;
  readonly cloudProfile: Kind<CloudProfileView<C>>;
  readonly namespacedProfile: Kind<NamespacedProfileView<C>>;
}

function isWorkerless(shoot: KubeObject): boolean {
  const workers = (shoot as Shoot).spec?.provider?.workers ?? [];
  return isList(workers) && workers.length === 0;
}

function configFaults(shoot: KubeObject, checks: ConfigChecks): Fault[] {
  const { infrastructureConfig, controlPlaneConfig, workers } = (shoot as Shoot).spec?.provider ?? {};
  const faults = checks
    .infrastructure(infrastructureConfig, infrastructurePath)
    .concat(checks.controlPlane(controlPlaneConfig, controlPlanePath));
  if (!isList(workers)) return faults;
  workers.forEach((worker, index) => {
    const config = childOf(worker, "providerConfig");
    if (config === undefined) return;
    for (const fault of checks.worker(config, workersPath.child(index).child("providerConfig"))) faults.push(fault);
  });
  return faults;
}

function providerLabel(type: string): string {
  return `provider.extensions.gardener.cloud/${type}`;
}

function claimsNamespacedProfile(type: string, object: KubeObject, inventory: Inventory): boolean {
  const parent = parentOf(object, inventory);
  if (parent) return valueAt(parent, ["spec", "type"]) === type;
  const apiVersion = stringAt(object, ["spec", "providerConfig", "apiVersion"]) ?? "";
  return groupOf(apiVersion) === configGroup(type) || labelOf(object, providerLabel(type)) === "true";
}

export function gardenerKinds<C extends Configs>(type: string, checks: ConfigChecks): GardenerKinds<C> {
  const profiles = new ProfileLookup<C["profile"]>(checks.profile);
  const configOf = ({ spec }: CloudProfile | NamespacedCloudProfile): C["profile"] | undefined =>
    spec?.providerConfig as C["profile"] | undefined;
  const kinds: GardenerKinds<C> = {
    type,
    shootRule: (rule) => ruleFor(kinds.shoot, `valid/${type}-shoot`, rule),
    profileRule: (rule) => ruleFor(kinds.cloudProfile, `context/${type}-profile`, rule),
    namespacedRule: (rule) => ruleFor(kinds.namespacedProfile, `valid/${type}-namespaced-profile`, rule),
    shoot: {
      provider: type,
      checksConfig: isProviderConfig,
      resource: shoots,
      matchExpression: stringMatches(["spec", "provider", "type"], `== '${type}'`),
      claims: (object) => (object as Shoot).spec?.provider?.type === type,
      isExempt: isWorkerless,
      faultsIn: (object) => checkShoot(object).concat(configFaults(object, checks)),
      furtherFaultsIn: (object) => configFaults(object, checks),
      view: (base) => new ShootView<C>(base, profiles),
    },
    cloudProfile: {
      provider: type,
      checksConfig: isProviderConfig,
      resource: cloudProfiles,
      matchExpression: stringMatches(["spec", "type"], `== '${type}'`),
      claims: (object) => valueAt(object, ["spec", "type"]) === type,
      faultsIn: (object) => cloudProfileFaults(object, checks.profile),
      view: (base: View<CloudProfile>) => ({ ...base, namespaced: false, config: configOf(base.object) }),
    },
    namespacedProfile: {
      provider: type,
      checksConfig: isProviderConfig,
      resource: namespacedCloudProfiles,
      matchExpression:
        `object.?metadata.?labels[?'${providerLabel(type)}'].orValue('') == 'true' || ` +
        stringMatches(["spec", "providerConfig", "apiVersion"], `.startsWith('${configGroup(type)}/')`),
      claims: (object, inventory) => claimsNamespacedProfile(type, object, inventory),
      isExempt: isBeingDeleted,
      faultsIn: (object) =>
        checkNamespacedProfile(object).concat(
          checks.profile(valueAt(object, profileConfigPath.segments), profileConfigPath),
        ),
      view: (base: View<NamespacedCloudProfile>) => ({
        ...base,
        namespaced: true,
        config: configOf(base.object),
        parent: profiles.parentOf(base.object, base.circumstances.inventory),
      }),
    },
  };
  return kinds;
}
