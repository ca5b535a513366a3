import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { parseCidr } from "../../../formats/cidr.js";
import { specOf } from "../../place.js";
import { clusterKind } from "../kinds.js";

export const cidr: ServerRule = defineServerRule({
  id: "cluster-api/cidr",
  kinds: [clusterKind],
  levels: denyInEveryPreset,
  summary: "The ranges of a Cluster's pods and services are CIDRs.",
  why: "Cluster API passes them to kubeadm.",
  fix: "Write an address and a prefix length, such as 100.96.0.0/16.",
  example: { base: "valid/topology-cluster", change: { "/spec/clusterNetwork/pods/cidrBlocks": ["100.96.0.0"] } },
  *check(cluster) {
    for (const network of ["pods", "services"] as const) {
      for (const { value, path } of specOf(cluster).at("clusterNetwork").at(network).at("cidrBlocks").items())
        if (!parseCidr(value))
          yield { path, message: `${show(value)} is not a CIDR; use a range such as "100.96.0.0/16"` };
    }
  },
});
