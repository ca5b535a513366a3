// Names the Shoots and pools that a profile edit affects, on any provider.
import { sameJson, stringAt, valueAt } from "../../../engine/json.js";
import { namespaceOf, referenceTo, type KubeObject, type ObjectReference } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import type { Affected, Notice, Unplanned } from "../../../plan/outcome.js";
import type { PlanRequest } from "../../../plan/planner.js";
import { profileConfigPath } from "../paths.js";
import { findProfile, parentOf, profileReferenceOf } from "../profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles } from "../resources.js";
import type { WholeShootView } from "../server/kind.js";
import { offerFor } from "../server/offer.js";
import { changedProfilesOf, type ChangedProfile } from "./changed-profiles.js";
import { lossesOf } from "./profile-losses.js";
import { ProfileUsers } from "./profile-users.js";

/** Such an edit can make maintenance replace machines. */
function editsVersions({ object, oldObject }: ChangedProfile): boolean {
  const differs = (key: string): boolean =>
    !sameJson(valueAt(object, ["spec", key]), valueAt(oldObject, ["spec", key]));
  return object !== undefined && (differs("machineImages") || differs("kubernetes"));
}

export class ProfileEdits {
  /** The Shoots whose profile cannot be read, and may get other versions. */
  readonly unplanned: Unplanned[] = [];
  /** By the earlier profile, which is the very object that the old inventory holds. */
  private readonly changed: ReadonlyMap<KubeObject | undefined, ChangedProfile>;
  /** The providers whose CloudProfiles change. */
  private readonly providerTypes: ReadonlySet<string | undefined>;
  /** Those of them whose versions change. */
  private readonly typesWithVersionEdits: ReadonlySet<string | undefined>;
  private readonly used = new Set<ChangedProfile>();
  private readonly users = new ProfileUsers();
  private readonly unresolved: Affected[] = [];

  constructor(private readonly request: PlanRequest) {
    const changed = changedProfilesOf(request);
    const roots = changed.filter(({ oldObject }) => oldObject.kind === cloudProfiles.kind);
    this.changed = new Map(changed.map((profile) => [profile.oldObject, profile]));
    const typeOf = ({ oldObject }: ChangedProfile): string | undefined => stringAt(oldObject, ["spec", "type"]);
    this.providerTypes = new Set(roots.map(typeOf));
    this.typesWithVersionEdits = new Set(roots.filter(editsVersions).map(typeOf));
  }

  addShoot(object: ObjectReference, shoot: WholeShootView, isKnownProvider: boolean): void {
    const { oldInventory } = this.request;
    const reference = profileReferenceOf(shoot.object);
    const own = findProfile(reference, namespaceOf(shoot.object), oldInventory);
    const isNamespaced = reference.kind === namespacedCloudProfiles.kind;
    if (isNamespaced && !own && this.providerTypes.has(shoot.spec.provider?.type)) this.unresolved.push({ object });
    const parent = own && isNamespaced ? parentOf(own, oldInventory) : undefined;
    const edits = [parent, own].flatMap((profile) => this.changed.get(profile) ?? []);
    for (const edit of edits) {
      this.used.add(edit);
      if (!edit.object)
        this.users.add(edit.oldObject, object, { message: "the profile is deleted, but these Shoots use it" });
      else if (!isKnownProvider) this.addUnknownConfig(edit, object, shoot);
    }
    if (shoot.hasPools && !shoot.offer) {
      const mayGetVersions = own
        ? edits.some(editsVersions)
        : isNamespaced && this.typesWithVersionEdits.has(shoot.spec.provider?.type);
      const reason =
        "its profile may get other versions, but is missing, invalid or without its parent; pass it with --data, and run lint";
      if (mayGetVersions) this.unplanned.push({ object, reason });
    }
    // If both profiles change, the namespaced one is named.
    const edit = edits.at(-1);
    if (edit && edits.every((each) => each.object)) this.addLosses(edit, object, shoot);
  }

  *notices(): Generator<Notice> {
    yield* this.users.notices();
    for (const edit of this.changed.values()) {
      if (this.used.has(edit)) continue;
      const object = referenceTo(edit.oldObject);
      const message = `no Shoot in the input uses profile ${show(object.name)}; pass the fleet with --data or --kubeconfig`;
      yield { object, message };
    }
    if (this.unresolved.length === 0) return;
    const message = "these Shoots' namespaced profiles were not found, so a changed CloudProfile may affect them too";
    yield { message, affected: this.unresolved };
  }

  private addLosses(edit: ChangedProfile, object: ObjectReference, shoot: WholeShootView): void {
    const [offer, old] = [this.request.inventory, this.request.oldInventory].map((each) =>
      offerFor(shoot.object, each),
    );
    if (!offer || !old || offer.fault !== undefined) {
      const reason =
        offer?.fault === undefined ? "the parent profile was not found" : "the profile does not fit its schema";
      this.users.add(edit.oldObject, object, { message: `${reason}, so the effect on these Shoots is not planned` });
      return;
    }
    for (const loss of lossesOf(shoot, offer, old)) this.users.add(edit.oldObject, object, loss);
  }

  private addUnknownConfig(edit: ChangedProfile, object: ObjectReference, shoot: WholeShootView): void {
    const [from, to] = [edit.oldObject, edit.object].map((profile) => valueAt(profile, profileConfigPath.segments));
    if (!shoot.hasPools || sameJson(from, to)) return;
    const message = `the config of provider ${show(shoot.spec.provider?.type)} changes; this tool does not know its effect on these Shoots`;
    this.users.add(edit.oldObject, object, { path: profileConfigPath, message });
  }
}
