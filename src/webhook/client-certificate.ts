import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";
import { memoize } from "../engine/memoize.js";

/** Node calls a resumed TLS 1.3 session authorized even if it never had a certificate, so both are checked. */
export const hasTrustedClientCertificate: (socket: Socket) => boolean = memoize(
  (socket: Socket) => socket instanceof TLSSocket && socket.authorized && socket.getPeerX509Certificate() !== undefined,
);
