import { createHash } from "node:crypto";
import type { Configs } from "../configs.js";
import type { Shoot, Volume } from "../generated/types.js";
import { isInPlace } from "../shoot-view.js";
import { baseInputs, clusterInputs } from "./common-inputs.js";
import type { HashInput, Item, PoolSource } from "./input.js";
import { kubeletInputs } from "./kubelet-inputs.js";

/** Version 2 is the only one from Gardener 1.143 on. */
export type HashVersion = 1 | 2;

/** Every input of version 2 but the provider's, in the order of the hash. */
export const gardenerInputs: readonly HashInput[] = [...baseInputs, ...clusterInputs, ...kubeletInputs];

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

function digest(items: readonly Item[]): string {
  return sha256(items.map((item) => (item === undefined ? "" : sha256(item))).join(""));
}

function itemsOf(inputs: readonly HashInput[], pool: PoolSource): Item[] {
  return inputs.flatMap((input) => input.hashed(pool, undefined));
}

export function nodeAgentSecretName(pool: PoolSource): string {
  const { name = "" } = pool.worker;
  return (
    pool.nodeAgentSecretName ?? `gardener-node-agent-${name}-${digest(itemsOf(gardenerInputs, pool)).slice(0, 16)}`
  );
}

/** The five digits that end the name of a machine class. */
export function poolHash<C extends Configs, Made>(
  providerInputs: readonly HashInput<C, Made>[],
  pool: PoolSource,
  made: Made,
  version: HashVersion,
): string {
  const provider = isInPlace(pool) ? [] : providerInputs.flatMap((input) => input.hashed(pool, made));
  const items =
    version === 2
      ? [nodeAgentSecretName(pool), ...provider]
      : [...itemsOf(baseInputs, pool), ...provider, ...itemsOf(clusterInputs, pool)];
  return digest(items).slice(0, 5);
}

/** What the hash reads of an item of `spec.pools` in an `extensions.gardener.cloud` Worker. */
export interface WorkerPool {
  name?: string;
  nodeAgentSecretName?: string;
  kubernetesVersion?: string;
  updateStrategy?: string;
  machineType?: string;
  machineImage?: { name?: string; version?: string };
  volume?: Volume;
  dataVolumes?: Volume[];
  providerConfig?: unknown;
}

/**
 * A Worker's pool, for the hash. With a `nodeAgentSecretName` it is complete. Without one, as under version 1, the
 * container runtime, credential rotations and node-local DNS come from the Shoot, or count as never set.
 */
export function workerPoolSource(pool: WorkerPool, shoot: Shoot = {}): PoolSource {
  const { name, updateStrategy, volume, dataVolumes, providerConfig, nodeAgentSecretName } = pool;
  const inShoot = shoot.spec?.provider?.workers?.find((worker) => worker.name === name);
  const machine = { type: pool.machineType, image: pool.machineImage };
  const kubernetes = { ...inShoot?.kubernetes, version: pool.kubernetesVersion ?? inShoot?.kubernetes?.version };
  const worker = { name, updateStrategy, machine, kubernetes, volume, dataVolumes, providerConfig, cri: inShoot?.cri };
  return { worker, shoot, nodeAgentSecretName };
}
