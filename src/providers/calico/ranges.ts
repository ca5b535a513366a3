import { parseCidr } from "../formats/cidr.js";

/** Kubernetes' strict form: no host bits, no leading zeros, and IPv6 in its shortest form and in lower case. */
export function isCanonicalRange(text: string): boolean {
  return parseCidr(text)?.canonical === text;
}
