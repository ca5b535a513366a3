import type { FieldPath } from "../../../../engine/field-path.js";
import { childOf } from "../../../../engine/json.js";
import { versionOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { controlPlanePath, infrastructurePath, networkingPath, specPath } from "../../paths.js";
import { anyShoot } from "../kind.js";

function isInternal(config: unknown): boolean {
  const apiVersion = childOf(config, "apiVersion");
  return typeof apiVersion === "string" && versionOf(apiVersion) === "__internal";
}

function violationAt(path: FieldPath): Violation {
  return { path, message: 'the config has the API version "__internal"; use a published one, such as "v1alpha1"' };
}

export const internalVersion: ServerRule = defineServerRule({
  id: "gardener/internal-version",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "No embedded config has the API version __internal.",
  why: "That version is an extension's form in memory. It has other field names, and changes without notice.",
  fix: "Use the version that the extension documents, which is usually v1alpha1.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/provider/workers/0/machine/image/providerConfig": { apiVersion: "os.example.com/__internal" } },
  },
  *check({ spec: { provider, networking, extensions }, pools }) {
    if (isInternal(provider?.infrastructureConfig)) yield violationAt(infrastructurePath);
    if (isInternal(provider?.controlPlaneConfig)) yield violationAt(controlPlanePath);
    if (isInternal(networking?.providerConfig)) yield violationAt(networkingPath.child("providerConfig"));
    for (const { worker, path, config, configPath } of pools) {
      if (isInternal(config)) yield violationAt(configPath);
      if (isInternal(worker.machine?.image?.providerConfig))
        yield violationAt(path.child("machine", "image", "providerConfig"));
      for (const [index, { providerConfig }] of worker.cri?.containerRuntimes?.entries() ?? []) {
        if (isInternal(providerConfig))
          yield violationAt(path.child("cri", "containerRuntimes", index, "providerConfig"));
      }
    }
    // Gardener does not look at these.
    for (const [index, { providerConfig }] of extensions?.entries() ?? []) {
      if (isInternal(providerConfig))
        yield { ...violationAt(specPath.child("extensions", index, "providerConfig")), warnOnly: true };
    }
  },
});
