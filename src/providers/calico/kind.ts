import { networkKind, type NetworkView } from "../gardener/network-plugin.js";
import type { TypedConfigKind } from "../gardener/typed-config.js";
import type { NetworkConfig } from "./generated/types.js";

export const calico: TypedConfigKind<NetworkView<NetworkConfig>> = networkKind("calico");
