import type { ExampleEdits, Rule } from "../../../engine/rule.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import { profileConfigPath } from "../paths.js";
import type { NamespacedProfileView } from "../profile-view.js";

export interface ParentOnlyFields<C extends Configs> {
  /** Each provider has its own name for this rule. */
  readonly name: string;
  /** The fields that are merged with the parent's config. */
  readonly allowed: string;
  /** The other fields that the profile sets. */
  readonly setIn: (view: NamespacedProfileView<C>) => [key: string, value: unknown][];
  readonly change: ExampleEdits;
}

export function parentOnlyFields<C extends Configs>(
  kinds: GardenerKinds<C>,
  { name, allowed, setIn, change }: ParentOnlyFields<NoInfer<C>>,
): Rule {
  return kinds.namespacedRule({
    id: `${kinds.type}/${name}`,
    summary: `The providerConfig of a NamespacedCloudProfile can set only ${allowed}.`,
    why: "Nothing else is merged with the parent's config, so any other setting would have no effect.",
    fix: "Remove the field, and set it in the parent CloudProfile.",
    example: { change },
    check: (view) =>
      setIn(view).map(([key, value]) => ({
        path: profileConfigPath.child(key),
        message: `a NamespacedCloudProfile can set only ${allowed}; remove ${key}, or set it in the parent CloudProfile`,
        restsOn: value,
      })),
  });
}
