import type { Rule } from "../../../engine/rule.js";
import { controlPlanePath } from "../../gardener/paths.js";
import { openstack } from "../kinds.js";
import { shareNetworkIdPath, shareNetworkPath } from "../paths.js";

export const manilaShareNetwork: Rule = openstack.shootRule({
  id: "openstack/manila-share-network",
  summary: "A Shoot with the Manila driver needs a share network. It is either created or an existing one, not both.",
  why: "Manila exports its shares into that network, so without one no volume can be mounted.",
  fix: "Set either networks.shareNetwork.enabled or networks.shareNetworkId in the infrastructureConfig, or disable csiManila.",
  example: { change: { "/spec/provider/controlPlaneConfig/storage": { csiManila: { enabled: true } } } },
  *check({ controlPlane, infrastructure }) {
    if (!infrastructure) return;
    const { shareNetwork, shareNetworkId } = infrastructure.networks ?? {};
    if (shareNetwork?.enabled && shareNetworkId !== undefined) {
      yield {
        path: shareNetworkIdPath,
        message: "an existing share network cannot be combined with shareNetwork.enabled; remove one of them",
      };
    }
    if (!controlPlane?.storage?.csiManila?.enabled || shareNetwork?.enabled || shareNetworkId !== undefined) return;
    yield {
      path: controlPlanePath.child("storage", "csiManila", "enabled"),
      message:
        "csiManila needs a share network; set infrastructureConfig.networks.shareNetwork.enabled to true, set shareNetworkId there, or disable it",
      needs: [shareNetworkPath.child("enabled"), shareNetworkIdPath],
      misses: shareNetworkPath.child("enabled"),
    };
  },
});
