// Addresses and ranges as Go reads them. ipaddr.js alone would also accept `10.1`, `0x0a.0.0.1` and `010.0.0.1`.
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { remembering } from "../../engine/memoize.js";

export interface Cidr {
  /** An IPv4-mapped range is IPv4. */
  readonly family: "IPv4" | "IPv6";
  readonly first: bigint;
  readonly last: bigint;
  /** The address as written is not the first of its range. */
  readonly hasHostBits: boolean;
  /** The range without its host bits. */
  readonly canonical: string;
}

const LONGEST_ADDRESS = 45;
const CIDR = /^([^/]{2,45})\/(\d{1,3})$/;
const LONGEST_CIDR = LONGEST_ADDRESS + "/128".length;
const MAX_CACHED = 30_000;
const MAPPED_PREFIX_LENGTH = 96;

/** A bare IPv4 or IPv6 address: no port, length or zone, and no leading zeros in IPv4. */
export function isIpAddress(text: string): boolean {
  return text.length <= LONGEST_ADDRESS && !text.includes("%") && isIP(text) !== 0;
}

function rangeOf(address: ipaddr.IPv4 | ipaddr.IPv6, length: number): Cidr | undefined {
  if (address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress() && length >= MAPPED_PREFIX_LENGTH) {
    return rangeOf(address.toIPv4Address(), length - MAPPED_PREFIX_LENGTH);
  }
  const bytes = address.toByteArray();
  const hostBits = bytes.length * 8 - length;
  if (hostBits < 0) return undefined;
  const value = bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const hostMask = (1n << BigInt(hostBits)) - 1n;
  const first = value & ~hostMask;
  const firstBytes = bytes.map((_, index) => Number((first >> BigInt(8 * (bytes.length - 1 - index))) & 0xffn));
  return {
    family: address.kind() === "ipv4" ? "IPv4" : "IPv6",
    first,
    last: value | hostMask,
    hasHostBits: first !== value,
    canonical: `${ipaddr.fromByteArray(firstBytes).toString()}/${length}`,
  };
}

// A fleet uses the same few ranges, and several rules read each one. The cache holds all that fit into one review.
const readCidr = remembering((text): Cidr | undefined => {
  const [, address = "", length] = CIDR.exec(text) ?? [];
  return isIpAddress(address) ? rangeOf(ipaddr.parse(address), Number(length)) : undefined;
}, MAX_CACHED);

/** Undefined for anything but `address/length`. Host bits may be set. */
export function parseCidr(text: string | undefined): Cidr | undefined {
  return text === undefined || text.length > LONGEST_CIDR ? undefined : readCidr(text);
}

/** Equal ranges contain each other. */
export function contains(outer: Cidr, inner: Cidr): boolean {
  return outer.family === inner.family && outer.first <= inner.first && inner.last <= outer.last;
}

export function overlaps(left: Cidr, right: Cidr): boolean {
  return contains(left, right) || contains(right, left);
}

function widestFirst(left: Cidr, right: Cidr): number {
  if (left.family !== right.family) return left.family < right.family ? -1 : 1;
  return Number(left.first - right.first || right.last - left.last);
}

/** Maps the index of each range that overlaps an earlier range to the index of that earlier range. */
export function earlierOverlaps(ranges: readonly (Cidr | undefined)[]): Map<number, number> {
  const sorted = ranges
    .map((range, index) => range && { range, index })
    .filter((entry) => entry !== undefined)
    .sort((left, right) => widestFirst(left.range, right.range));
  const earlier = new Map<number, number>();
  // Ranges overlap only by nesting, so at most one per prefix length encloses the next.
  let enclosing: typeof sorted = [];
  for (const entry of sorted) {
    enclosing = enclosing.filter(({ range }) => contains(range, entry.range));
    for (const { index } of enclosing) earlier.set(Math.max(index, entry.index), Math.min(index, entry.index));
    if (enclosing.at(-1)?.range.canonical !== entry.range.canonical) enclosing.push(entry);
  }
  return earlier;
}
