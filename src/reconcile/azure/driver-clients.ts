import { memoize } from "../../engine/memoize.js";
import { asInput, type DriverContext } from "../driver.js";
import { createAzureClient, type AzureClient } from "./client/azure-client.js";

const clientsOf = memoize<DriverContext, Map<string | undefined, AzureClient>>(() => new Map());

/** One client per subscription for a run of the command. Without an id, that of `AZURE_SUBSCRIPTION_ID`. */
export function azureClientFor(context: DriverContext, subscriptionId?: string): AzureClient {
  const clients = clientsOf(context);
  const client = clients.get(subscriptionId) ?? asInput(() => createAzureClient({ env: context.env, subscriptionId }));
  clients.set(subscriptionId, client);
  return client;
}
