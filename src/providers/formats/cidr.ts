// Addresses and ranges as Go reads them. ipaddr.js alone would also take `10.1`, `0x0a.0.0.1` and `010.0.0.1`.
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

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
const MAPPED_PREFIX_LENGTH = 96;
const MOST_REMEMBERED = 4096;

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

// A fleet uses the same few ranges, and several rules read each one in every review.
const remembered = new Map<string, Cidr>();

/** Undefined for anything but `address/length`. Host bits may be set. */
export function parseCidr(text: string | undefined): Cidr | undefined {
  if (text === undefined) return undefined;
  const known = remembered.get(text);
  if (known) return known;
  const [, address = "", length] = CIDR.exec(text) ?? [];
  const range = isIpAddress(address) ? rangeOf(ipaddr.parse(address), Number(length)) : undefined;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (range) remembered.set(text, range);
  return range;
}

/** Equal ranges contain each other. */
export function contains(outer: Cidr, inner: Cidr): boolean {
  return outer.family === inner.family && outer.first <= inner.first && inner.last <= outer.last;
}

export function overlaps(left: Cidr, right: Cidr): boolean {
  return contains(left, right) || contains(right, left);
}
