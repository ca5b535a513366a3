import type { Rule } from "../../../engine/rule.js";
import { frozenInShoot } from "../../gardener/frozen.js";
import { checkOnlyWidened } from "../../gardener/ranges.js";
import type { VNet } from "../generated/types.js";
import { azure } from "../kinds.js";
import { networksOf, vnetKindOf } from "../networks.js";
import { vnetPath, vnetRangePath } from "../paths.js";

const checkNames = frozenInShoot<VNet>(["name", "resourceGroup"]);

export const vnetImmutable: Rule = azure.shootRule({
  id: "azure/vnet-immutable",
  summary: "A Shoot cannot move to another VNet, and the VNet's range can only grow.",
  why: "Subnets and machines cannot move to another VNet, and must stay inside its range.",
  fix: "Restore the VNet, or widen its cidr so that it contains the old range.",
  example: { before: {}, change: { "/spec/provider/infrastructureConfig/networks/vnet/cidr": "10.180.0.0/17" } },
  *checkUpdate(shoot, oldShoot) {
    const [old, now] = [networksOf(oldShoot), networksOf(shoot)];
    if (!old || !now) return;
    const kind = vnetKindOf(old.vnet);
    if (kind === "managed") yield* checkOnlyWidened(vnetRangePath, old.vnet?.cidr, now.vnet?.cidr);
    else if (kind !== "incomplete") yield* checkNames(now.vnet ?? {}, old.vnet ?? {}, vnetPath);
  },
});
