import { randomBytes } from "node:crypto";
import { isIP } from "node:net";
import type { SelfsignedOptions } from "selfsigned";

export interface KeyPair {
  readonly cert: string;
  readonly key: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;
// So that a client whose clock is behind accepts a new certificate.
const BACKDATE_MS = 60 * 60 * 1000;
const [DNS_NAME, IP_ADDRESS] = [2, 7] as const;

async function issue(commonName: string, days: number, options: SelfsignedOptions): Promise<KeyPair> {
  const { generate } = await import("selfsigned");
  const issued = await generate([{ name: "commonName", value: commonName }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(Date.now() - BACKDATE_MS),
    notAfterDate: new Date(Date.now() + days * DAY_MS),
    ...options,
  });
  // Without a final newline, two certificates joined into a bundle cannot be read.
  return { cert: `${issued.cert.trim()}\n`, key: `${issued.private.trim()}\n` };
}

export function issueAuthority(days: number): Promise<KeyPair> {
  // Each has a name of its own, since clients pick a CA from a bundle by name.
  return issue(`provider-admission CA ${randomBytes(4).toString("hex")}`, days, {
    extensions: [
      { name: "basicConstraints", cA: true, critical: true },
      { name: "keyUsage", keyCertSign: true, critical: true },
    ],
  });
}

/** `hosts` are DNS names and IP addresses. */
export function issueServingPair(authority: KeyPair, hosts: readonly string[], days: number): Promise<KeyPair> {
  const altNames = [...new Set(hosts)].map((host) =>
    isIP(host) ? { type: IP_ADDRESS, ip: host } : { type: DNS_NAME, value: host },
  );
  return issue("provider-admission", days, {
    ca: authority,
    extensions: [
      { name: "basicConstraints", cA: false },
      { name: "keyUsage", digitalSignature: true, critical: true },
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames },
    ],
  });
}
