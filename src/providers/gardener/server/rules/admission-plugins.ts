import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { admissionPluginsPath } from "../../paths.js";
import { checkKnownIn } from "../api-server-life.js";
import { ADMISSION_PLUGINS } from "../api-server-tables.js";
import { anyShoot } from "../kind.js";
import { checkMergeKeys } from "../repeats.js";

export const admissionPlugins: ServerRule = defineServerRule({
  id: "gardener/admission-plugins",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Each admission plugin exists in the Kubernetes version and takes the settings that it is given. One that Gardener needs stays on.",
  why: "The API server does not start with an unknown plugin, or with settings that a plugin does not take.",
  fix: "Correct or remove the entry.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/kubernetes/kubeAPIServer/admissionPlugins": [{ name: "NodeRestriction", disabled: true }] },
  },
  *check(shoot) {
    const plugins = shoot.spec.kubernetes?.kubeAPIServer?.admissionPlugins;
    if (!plugins) return;
    yield* checkMergeKeys(itemsOf(plugins, admissionPluginsPath), "name", "plugin");
    for (const [{ name, config, disabled, kubeconfigSecretName: secret }, path] of itemsOf(
      plugins,
      admissionPluginsPath,
    )) {
      if (!name) continue;
      const life = Object.hasOwn(ADMISSION_PLUGINS, name) ? ADMISSION_PLUGINS[name] : undefined;
      const entry = { kind: "admission plugin", name, life, known: () => Object.keys(ADMISSION_PLUGINS) };
      const unknown = checkKnownIn(shoot.versionOf(), entry, path.child("name"));
      if (name === "PodSecurityPolicy") {
        yield { path: path.child("name"), message: `Kubernetes no longer has ${name}; use the plugin "PodSecurity"` };
      } else if (unknown) yield unknown;
      if (unknown || !life) continue;
      if (disabled && life.isNeeded)
        yield { path: path.child("disabled"), message: `Gardener needs the plugin ${show(name)}; remove disabled` };
      if (config !== undefined && !life.takes)
        yield { path: path.child("config"), message: `the plugin ${show(name)} takes no config; remove it` };
      if (secret !== undefined && life.takes !== "kubeconfig")
        yield {
          path: path.child("kubeconfigSecretName"),
          message: `the plugin ${show(name)} takes no kubeconfig; remove it`,
        };
    }
  },
});
