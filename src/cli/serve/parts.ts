import type { LevelWithSilent } from "pino";
import type { InventorySource } from "../../inventory/source.js";
import type { CertificateSource } from "../../webhook/certificates/source.js";
import type { Coverage } from "../../webhook/registration/coverage.js";
import type { ClusterOptions, DataOptions, OptInOptions, PolicyOptions } from "../options.js";

export interface ServeOptions extends PolicyOptions, OptInOptions, DataOptions, ClusterOptions {
  host: string;
  port: number;
  certDir: string;
  certSecret?: { namespace: string; name: string };
  registerUrl?: string;
  clientCa?: string;
  drain: number;
  logLevel: LevelWithSilent;
}

export interface ServeSettings extends ServeOptions {
  readonly env: NodeJS.ProcessEnv;
}

export interface ServeParts {
  readonly source: InventorySource;
  readonly certificates: CertificateSource;
  /** Absent without a cluster. */
  readonly coverage?: Coverage;
  /** Updates the webhook configurations. Called once the server listens. */
  readonly register?: (signal: AbortSignal) => Promise<void>;
}
