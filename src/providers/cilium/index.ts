import type { Catalogue } from "../../engine/catalogue.js";
import { networkExample } from "../gardener/network-plugin.js";
import { typedConfigCatalogue } from "../gardener/typed-config.js";
import { cilium } from "./kind.js";
import { apiServer } from "./rules/api-server.js";
import { devices } from "./rules/devices.js";
import { encryption } from "./rules/encryption.js";
import { nodeLocalDns } from "./rules/node-local-dns.js";
import { values } from "./rules/values.js";

export const ciliumCatalogue: Partial<Catalogue> = typedConfigCatalogue(cilium, {
  example: networkExample("cilium", { mtu: "1440" }),
  rules: [values, devices, apiServer, encryption, nodeLocalDns],
  // Not k8sServiceHost: a URL that was put there by mistake may hold a password.
  texts: ["tunnel", "store", "devices", "directRoutingDevice", "leaseRenewDeadline"],
});
