import type { ExampleEdits, Rule } from "../../../engine/rule.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import { checkContainment, checkFormats, checkOverlaps, type Range } from "../ranges.js";
import type { ShootView } from "../shoot-view.js";

/** What each rule says for one provider. `change` makes its example from the provider's Shoot. */
export interface RangeTexts {
  readonly format: { readonly change: ExampleEdits };
  readonly containment: { readonly summary: string; readonly fix: string; readonly change: ExampleEdits };
  readonly overlap: { readonly summary: string; readonly change: ExampleEdits };
}

export function rangeRules<C extends Configs>(
  kinds: GardenerKinds<C>,
  rangesOf: (shoot: ShootView<C>) => readonly Range[],
  { format, containment, overlap }: RangeTexts,
): Rule[] {
  return [
    kinds.shootRule({
      id: `${kinds.type}/cidr-format`,
      summary: "The ranges of the network and its subnets must be address/length, with no host bits set.",
      why: "The cloud refuses any other range.",
      fix: "Write the first address of the range and its length, such as 10.180.0.0/19.",
      example: { change: format.change },
      check: (shoot) => checkFormats(rangesOf(shoot)),
    }),
    kinds.shootRule({
      id: `${kinds.type}/cidr-containment`,
      summary: containment.summary,
      why: "The control plane reaches only addresses in the nodes range, and a subnet must be inside its network.",
      fix: containment.fix,
      example: { change: containment.change },
      check: (shoot) => checkContainment(rangesOf(shoot)),
    }),
    kinds.shootRule({
      id: `${kinds.type}/cidr-overlap`,
      summary: overlap.summary,
      why: "An address in two ranges is routed to only one of them.",
      fix: "Choose ranges that do not overlap.",
      example: { change: overlap.change },
      check: (shoot) => checkOverlaps(rangesOf(shoot)),
    }),
  ];
}
