import { describeChange } from "../../../engine/difference.js";
import { counterpartAt } from "../../../engine/entry-identity.js";
import type { FieldPath } from "../../../engine/field-path.js";
import { canonicalJson, isList, sameJson, valueAt } from "../../../engine/json.js";
import type { View } from "../../../engine/kind.js";
import { warnInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type ExampleEdits, type Rule, type Violation } from "../../../engine/rule.js";
import { isKnown } from "../../../engine/written.js";
import type { Configs } from "../configs.js";
import { offeredImages } from "../images/image-index.js";
import type { GardenerKinds } from "../kinds.js";
import type { ProfileView } from "../profile-view.js";
import { ShootView } from "../shoot-view.js";

/** A field that a default sets, whatever the user wrote. */
export interface Overwrite {
  readonly path: FieldPath;
  /** To follow "because". */
  readonly because: string;
}

function flavorOverwrites(profile: ProfileView): Overwrite[] {
  const because = "the provider takes the flavors from the version's entry in providerConfig";
  return Array.from(offeredImages(profile).versions(), ({ path }) => ({
    path: path.child("capabilityFlavors"),
    because,
  }));
}

function inAnyOrder(value: unknown): unknown {
  return isList(value) ? value.map((item) => canonicalJson(item)).sort() : value;
}

/** A value that only the stored object holds came from an earlier default, and is not the user's. */
function isUsersOwn(path: FieldPath, view: View, old: View | undefined): boolean {
  if (view.written || !old) return isKnown(view, path);
  const sides = counterpartAt(path, view.received, old.received);
  return !sides || !sameJson(sides.here, sides.there);
}

export function overwrittenValue<C extends Configs>(
  { type, shoot, cloudProfile, namespacedProfile }: GardenerKinds<C>,
  inShoots: readonly Overwrite[],
  change: ExampleEdits,
): Rule {
  function* check(view: ShootView<C> | ProfileView<C>, old?: View): Iterable<Violation> {
    if (view.object === view.received) return;
    for (const { path, because } of view instanceof ShootView ? inShoots : flavorOverwrites(view)) {
      const [from, to] = [view.received, view.object].map((side) => valueAt(side, path.segments));
      if (sameJson(from ?? [], []) || sameJson(inAnyOrder(from), inAnyOrder(to)) || !isUsersOwn(path, view, old))
        continue;
      yield { path, message: `${path.last} is overwritten ${describeChange(from, to)}, because ${because}; remove it` };
    }
  }
  return defineRule({
    id: `${type}/overwritten-value`,
    kinds: [shoot, cloudProfile, namespacedProfile],
    levels: warnInEveryPreset,
    summary: "A manifest should not set a value that the provider overwrites.",
    why: "The cluster then runs with another value than the manifest shows, and each apply tries to change it back.",
    fix: "Remove the field, or change the setting that it follows.",
    example: { base: `valid/${type}-shoot`, change },
    readsReceived: true,
    check: (view) => (view.circumstances.isUpdate ? [] : check(view)),
    checkUpdate: check,
  });
}
