import type { Catalogue } from "../../engine/catalogue.js";
import { networkExample } from "../gardener/network-plugin.js";
import { typedConfigCatalogue } from "../gardener/typed-config.js";
import { calico } from "./kind.js";
import { autodetection } from "./rules/autodetection.js";
import { autoscaling } from "./rules/autoscaling.js";
import { ipFamilies } from "./rules/ip-families.js";
import { ipam } from "./rules/ipam.js";
import { ipv6Pool } from "./rules/ipv6-pool.js";
import { kubeProxy } from "./rules/kube-proxy.js";
import { values } from "./rules/values.js";

export const calicoCatalogue: Partial<Catalogue> = typedConfigCatalogue(calico, {
  example: networkExample("calico", { vethMTU: 1440 }),
  rules: [values, ipam, autodetection, autoscaling, kubeProxy, ipFamilies, ipv6Pool],
  texts: ["backend", "pool", "ipip", "vethMTU", "serviceLoopPrevention", "*etectionMethod"],
});
