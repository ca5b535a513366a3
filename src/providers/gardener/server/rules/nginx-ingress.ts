import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { specPath } from "../../paths.js";
import { anyShoot } from "../kind.js";

export const nginxIngress: ServerRule = defineServerRule({
  id: "gardener/nginx-ingress",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The nginxIngress addon is not switched on.",
  why: "Gardener has retired the addon. Only a Shoot that has it already may keep it.",
  fix: "Remove the addon, and deploy an ingress controller of your own.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/purpose": "evaluation", "/spec/addons/nginxIngress/enabled": true },
  },
  *check({ spec }, old) {
    if (!spec.addons?.nginxIngress?.enabled || old?.spec.addons?.nginxIngress?.enabled) return;
    yield {
      path: specPath.child("addons", "nginxIngress", "enabled"),
      message:
        "the nginxIngress addon can no longer be enabled; remove it, and deploy an ingress controller of your own",
    };
  },
});
