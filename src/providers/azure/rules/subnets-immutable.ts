import { itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show, showAll } from "../../../engine/wording.js";
import { immutable } from "../../gardener/frozen.js";
import { valuesByKey } from "../../gardener/values-by-key.js";
import type { Networks, ZoneSubnet } from "../generated/types.js";
import { azure } from "../kinds.js";
import { lostZones, networksOf } from "../networks.js";
import { existingSubnetPath, subnetsPath, workerRangePath } from "../paths.js";

function* checkFromSingle(from: string | undefined, { zones = [] }: Networks): Iterable<Violation> {
  if (from === undefined || zones.length === 0 || zones.some(({ cidr }) => cidr === from)) return;
  yield {
    path: subnetsPath,
    message: `no zone has the old worker range ${show(from)}, which the existing machines use; set it as the cidr of one zone`,
    needs: zones.map((_, index) => subnetsPath.child(index, "cidr")),
  };
}

function* checkZones(former: readonly ZoneSubnet[], zones: readonly ZoneSubnet[]): Iterable<Violation> {
  // A zone that was listed twice may keep either range.
  const formerRanges = valuesByKey(former.map(({ name = 0, cidr }) => [name, cidr]));
  if (zones.length < formerRanges.size) {
    yield {
      path: subnetsPath,
      message: `the subnet of zone ${showAll(lostZones(former, zones))} cannot be removed; restore it, even if no pool uses it`,
    };
  }
  for (const [{ name = 0, cidr }, path] of itemsOf(zones, subnetsPath)) {
    const ranges = formerRanges.get(name);
    if (!ranges || ranges.has(cidr)) continue;
    const [from] = ranges;
    yield* immutable(path.child("cidr"), from, cidr);
  }
}

export const subnetsImmutable: Rule = azure.shootRule({
  id: "azure/subnets-immutable",
  summary:
    "Subnets cannot change their ranges or be removed. A single subnet can become one per zone if one zone keeps its range. " +
    "An existing subnet is chosen at creation.",
  why: "A subnet that has machines cannot be resized or deleted.",
  fix: "Restore the ranges and zones. To move to a subnet per zone, give one zone the old worker range.",
  example: { before: {}, change: { "/spec/provider/infrastructureConfig/networks/workers": "10.180.0.0/18" } },
  *checkUpdate(shoot, oldShoot) {
    const [old, now] = [networksOf(oldShoot), networksOf(shoot)];
    if (!old || !now) return;
    const [from, to] = [old.workers, now.workers];
    if (from !== undefined && to !== undefined) yield* immutable(workerRangePath, from, to);
    if (old.subnet && now.subnet) {
      yield* immutable(existingSubnetPath.child("name"), old.subnet.name, now.subnet.name);
    } else if (old.subnet ?? now.subnet) {
      yield* immutable(
        existingSubnetPath,
        old.subnet && (old.subnet.name ?? ""),
        now.subnet && (now.subnet.name ?? ""),
      );
    } else if (!old.zones?.length) {
      yield* checkFromSingle(from, now);
    } else if (now.zones?.length) {
      yield* checkZones(old.zones, now.zones);
    } else {
      yield {
        path: workerRangePath,
        message: "a subnet per zone cannot become a single subnet; restore zones, or create a new Shoot",
      };
    }
  },
});
