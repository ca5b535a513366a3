// Checks of a Shoot's address ranges that several providers use.
import type { FieldPath } from "../../engine/field-path.js";
import { checkFrozen } from "../../engine/frozen.js";
import type { Violation } from "../../engine/rule.js";
import { show } from "../../engine/wording.js";
import { contains, earlierOverlaps, overlaps, parseCidr } from "../formats/cidr.js";
import type { ShootSpec } from "./generated/types.js";
import { networkingPath } from "./paths.js";

export const nodesPath: FieldPath = networkingPath.child("nodes");
const [podsPath, servicesPath] = [networkingPath.child("pods"), networkingPath.child("services")];

/** One row of a provider's table of ranges. A range that is absent or does not parse is compared with no other. */
export interface Range {
  /** The words for it in a message, such as "the VNet's range". */
  readonly name: string;
  readonly text: string | undefined;
  readonly path: FieldPath;
  /** It must be present, of this family, and without host bits. */
  readonly format?: "any" | "IPv6" | undefined;
  readonly inside?: readonly (Range | undefined)[];
  readonly apartFrom?: readonly (Range | undefined)[];
  /** Subnets cannot overlap each other. The later one is reported. */
  readonly isSubnet?: boolean;
  /** The other fields that decide whether this range applies. */
  readonly needs?: readonly FieldPath[];
}

export function clusterRanges({ networking }: ShootSpec): Record<"nodes" | "pods" | "services", Range> {
  return {
    nodes: { name: "the nodes range", text: networking?.nodes, path: nodesPath },
    pods: { name: "the pods range", text: networking?.pods, path: podsPath },
    services: { name: "the services range", text: networking?.services, path: servicesPath },
  };
}

export function checkRangeFormat(
  text: string | undefined,
  path: FieldPath,
  family: Range["format"] = "any",
): Violation[] {
  const range = parseCidr(text);
  if (!range || (family !== "any" && range.family !== family)) {
    const allowed =
      family === "any" ? 'address/length, such as "10.250.0.0/19"' : 'an IPv6 range, such as "2001:db8::/64"';
    return [{ path, message: `${path.last} ${text ? `${show(text)} is not valid` : "is required"}; use ${allowed}` }];
  }
  if (!range.hasHostBits) return [];
  return [{ path, message: `${path.last} ${show(text)} has host bits set; write ${show(range.canonical)}` }];
}

export function* checkFormats(ranges: readonly Range[]): Iterable<Violation> {
  for (const { text, path, format, needs } of ranges) {
    if (format) for (const violation of checkRangeFormat(text, path, format)) yield { ...violation, needs };
  }
}

function conflict(range: Range, relation: string, other: Range, advice: string): Violation {
  return {
    path: range.path,
    message: `${range.name} ${show(range.text)} ${relation} ${other.name} ${show(other.text)}; ${advice}`,
    needs: [...(range.needs ?? []), ...(other.needs ?? [])],
  };
}

export function* checkContainment(ranges: readonly Range[]): Iterable<Violation> {
  for (const range of ranges) {
    for (const other of range.inside ?? []) {
      const [inner, outer] = [parseCidr(range.text), parseCidr(other?.text)];
      if (!other || !inner || !outer || contains(outer, inner)) continue;
      yield conflict(range, "is not inside", other, `use a range within it, or widen ${other.name}`);
    }
  }
}

export function* checkOverlaps(ranges: readonly Range[]): Iterable<Violation> {
  const earlier = earlierOverlaps(ranges.map(({ text, isSubnet }) => (isSubnet ? parseCidr(text) : undefined)));
  for (const [index, range] of ranges.entries()) {
    for (const other of [...(range.apartFrom ?? []), ranges[earlier.get(index) ?? ranges.length]]) {
      const [left, right] = [parseCidr(range.text), parseCidr(other?.text)];
      if (other && left && right && overlaps(left, right))
        yield conflict(range, "overlaps", other, "use a range outside it");
    }
  }
}

/** For a range that an update can widen, but not narrow, move or remove. */
export function checkOnlyWidened(path: FieldPath, from: string | undefined, to: string | undefined): Violation[] {
  const [before, after] = [parseCidr(from), parseCidr(to)];
  if (to !== undefined && (!before || !after || contains(after, before))) return [];
  return checkFrozen(path, from, to, { advice: "keep it, or use a wider range that contains it" });
}
