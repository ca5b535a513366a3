import { issueAuthority, issueServingPair } from "../../../src/webhook/certificates/issue.js";

/** A pair from a CA of its own, under the names that a folder and a Secret use. */
export async function certificateFiles(hosts: string[], days = 365) {
  const authority = await issueAuthority(days);
  const { cert, key } = await issueServingPair(authority, hosts, days);
  return { "ca.crt": authority.cert, "tls.crt": cert, "tls.key": key };
}
