import { childOf } from "../../../engine/json.js";
import type { Rule } from "../../../engine/rule.js";
import { overlayOf, overlayPath } from "../../gardener/overlay.js";
import { azure } from "../kinds.js";

export const calicoOverlay: Rule = azure.shootRule({
  id: "azure/calico-overlay",
  summary: "Calico cannot use an overlay.",
  why: "Azure's networks drop the IP-in-IP packets of Calico's overlay.",
  fix: "Set overlay.enabled to false, or use cilium.",
  example: { change: { "/spec/networking/providerConfig": { overlay: { enabled: true } } } },
  *check({ spec }) {
    if (spec.networking?.type !== "calico" || childOf(overlayOf(spec), "enabled") !== true) return;
    yield {
      path: overlayPath.child("enabled"),
      message: "calico cannot have an overlay on Azure; set enabled to false, or use cilium",
    };
  },
});
