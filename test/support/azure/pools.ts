import type { KubeObject } from "../../../src/engine/kube-object.js";
import type { ExampleEdits } from "../../../src/engine/rule.js";
import {
  applyPool,
  azurePoolOf,
  observePool,
  planPool,
  type AzureClient,
  type AzurePool,
} from "../../../src/reconcile/index.js";
import { deepFreeze, edited, example, examplesIn, inventoryWith } from "../examples.js";
import type { FakeAzure } from "./fake-azure.js";
import { SCALE_SETS } from "./scale-sets.js";

export const GROUP = "shop-prod";
export const OWNER = "sigs.k8s.io_cluster-api-provider-azure_cluster_prod";
export const BOOTSTRAP_DATA = "#cloud-config\njoin: the-secret-token\n";
export const flexible = { "/spec/orchestrationMode": "Flexible" };

export interface PoolEdits {
  name?: string;
  pool?: ExampleEdits;
  machinePool?: ExampleEdits;
  cluster?: ExampleEdits;
  replicas?: number;
  zones?: unknown[];
  deleting?: boolean;
}

/** Pool `workers` of cluster `prod`: Uniform, with two replicas and no list of failure domains. */
export function poolObjects({ name = "workers", pool = {}, machinePool = {}, replicas = 2, zones }: PoolEdits = {}) {
  const owner = examplesIn("context/cluster-api").find(({ kind }) => kind === "MachinePool") as KubeObject;
  return {
    azureMachinePool: edited(example("valid/azure-machine-pool"), { "/metadata/name": name, ...pool }),
    machinePool: edited(owner, {
      "/metadata/name": name,
      "/spec/replicas": replicas,
      "/spec/failureDomains": zones ?? [],
      "/spec/template/spec/bootstrap/configRef/name": name,
      "/spec/template/spec/infrastructureRef/name": name,
      ...machinePool,
    }),
  };
}

export function poolWith(edits: PoolEdits = {}): AzurePool {
  const azureCluster = edited(examplesIn("context/cluster-api")[1], edits.cluster ?? {});
  return deepFreeze(azurePoolOf(poolObjects(edits), inventoryWith([azureCluster]), { deleting: edits.deleting }));
}

export async function poolPass(pool: AzurePool, client: AzureClient) {
  return applyPool(planPool(pool, await observePool(pool, client)), client, { bootstrapData: BOOTSTRAP_DATA });
}

export const scaleSetNamed = (azure: FakeAzure, name = "workers") =>
  azure.resources.find(azure.idOf(GROUP, SCALE_SETS, name));
