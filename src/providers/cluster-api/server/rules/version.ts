import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { controlPlaneSpecOf, deploymentSpecOf, type AnyView } from "../../groups.js";
import { specOf, type Place } from "../../place.js";
import { fullVersion } from "../../versions.js";
import { clusterKind, kubeadmControlPlaneKind, machineDeploymentKind } from "../kinds.js";

function versionIn(view: AnyView): Place<string> {
  const { object } = view;
  if (object.kind === "Cluster") return specOf({ object }).at("topology").at("version");
  return controlPlaneSpecOf(view).at("version").or(deploymentSpecOf(view).at("template").at("spec").at("version"));
}

export const version: ServerRule = defineServerRule({
  id: "cluster-api/version",
  kinds: [clusterKind, machineDeploymentKind, kubeadmControlPlaneKind],
  levels: denyInEveryPreset,
  summary: "A Kubernetes version has all three numbers.",
  why: "Cluster API picks images and orders upgrades by the exact version.",
  fix: "Add the patch number, as in v1.34.1.",
  example: { base: "valid/kubeadm-control-plane", change: { "/spec/version": "v1.34" } },
  *check(view) {
    const { value, path } = versionIn(view);
    if (!value || fullVersion(value)) return;
    yield { path, message: `${show(value)} is not a full version; use three numbers, as in "v1.34.1"` };
  },
});
