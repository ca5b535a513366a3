import type { Kind, View } from "../../engine/kind.js";
import { denyInEveryPreset, type Levels } from "../../engine/levels.js";
import { defineRule, type Example, type OrdinaryRule, type Rule } from "../../engine/rule.js";
import type { Configs } from "./configs.js";
import type { CloudProfileView, NamespacedProfileView } from "./profile-view.js";
import type { ShootView } from "./shoot-view.js";

/** A rule for one kind. By default it denies in every preset, and its example starts from the kind's usual one. */
type KindRule<V extends View> = Omit<OrdinaryRule<Kind<V>>, "kinds" | "levels" | "example"> & {
  readonly levels?: Levels;
  readonly example: Omit<Example, "base"> & Partial<Example>;
};

export interface KindRules<C extends Configs> {
  shootRule(rule: KindRule<ShootView<C>>): Rule;
  profileRule(rule: KindRule<CloudProfileView<C>>): Rule;
  namespacedRule(rule: KindRule<NamespacedProfileView<C>>): Rule;
}

export function ruleFor<V extends View>(kind: Kind<V>, base: string, rule: KindRule<V>): Rule {
  return defineRule({ kinds: [kind], levels: denyInEveryPreset, ...rule, example: { base, ...rule.example } });
}
