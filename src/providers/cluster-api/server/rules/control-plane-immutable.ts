import { changeOf } from "../../../../engine/difference.js";
import { childOf } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { isV1beta1, kubeadmConfigOf } from "../../groups.js";
import { kubeadmControlPlaneKind } from "../kinds.js";
import { storedConfig } from "../stored-config.js";

const FIXED_SETTINGS = ["controlPlaneEndpoint", "certificatesDir", "caCertificateValidityPeriodDays"] as const;
const PARTS = ["clusterConfiguration", "initConfiguration", "joinConfiguration"] as const;

export const controlPlaneImmutable: ServerRule = defineServerRule({
  id: "cluster-api/control-plane-immutable",
  kinds: [kubeadmControlPlaneKind],
  levels: denyInEveryPreset,
  summary:
    "A KubeadmControlPlane keeps its controlPlaneEndpoint, certificatesDir, CA period and kind of etcd. None of kubeadm's three configurations is removed whole.",
  why: "New machines could not join the existing ones.",
  fix: "Keep the value, or create a new cluster.",
  example: {
    base: "valid/kubeadm-control-plane",
    before: {},
    change: { "/spec/kubeadmConfigSpec/clusterConfiguration/certificatesDir": "/srv/pki" },
  },
  *checkUpdate(view, old) {
    const config = kubeadmConfigOf(view);
    const [before, after] = [
      storedConfig(kubeadmConfigOf(old).value, isV1beta1(old.object)),
      storedConfig(config.value, isV1beta1(view.object)),
    ];
    const [settings, oldSettings] = [after.clusterConfiguration, before.clusterConfiguration];
    const settingsPath = config.at("clusterConfiguration").path;
    for (const key of FIXED_SETTINGS) {
      const change = changeOf(oldSettings?.[key], settings?.[key]);
      if (change)
        yield {
          path: settingsPath.child(key),
          message: `${key} cannot change ${change}; undo that, or create a new cluster`,
        };
    }
    const [from, to] = [oldSettings, settings].map((each) => (each?.etcd?.external ? "external" : "local"));
    if (from !== to)
      yield {
        path: settingsPath.child("etcd"),
        message: `etcd cannot change from ${from} to ${to}; undo that, or create a new cluster`,
      };
    // In a dump, the part may hold only what an earlier Cluster API filled in, which an apply leaves there.
    for (const part of old.written ? PARTS : []) {
      const { value, path } = config.at(part);
      // An update in v1beta1 cannot remove the stored timeouts.
      const stays = isV1beta1(view.object) && childOf(before[part], "timeouts") !== undefined;
      if (before[part] && !after[part] && !value && !stays)
        yield { path, message: `${part} cannot be removed as a whole; keep at least one of its fields` };
    }
  },
});
