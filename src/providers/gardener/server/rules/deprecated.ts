import { FieldPath } from "../../../../engine/field-path.js";
import { annotationOf } from "../../../../engine/kube-object.js";
import { warnInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { writtenAt } from "../../../../engine/written.js";
import { isAtLeast } from "../../hash/kubernetes-version.js";
import { kubernetesPath, specPath } from "../../paths.js";
import { anyShoot } from "../kind.js";
import { moveToSuccessor } from "../successors.js";
import { outgoingFields } from "./removed-fields.js";

const OPERATION = "gardener.cloud/operation";
const ROTATION = "rotate-etcd-encryption-key";

/** Other rules refuse these from that minor on. */
const REPLACED = [
  { path: specPath.child("cloudProfileName"), minor: 34, advice: "use cloudProfile.name" },
  { path: specPath.child("secretBindingName"), minor: 34, advice: "use credentialsBindingName" },
];

export const deprecated: ServerRule = defineServerRule({
  id: "gardener/deprecated",
  kinds: [anyShoot],
  levels: warnInEveryPreset,
  summary: "The Shoot uses nothing that Gardener has deprecated.",
  why: "Most of these block a later Kubernetes upgrade.",
  fix: "Move to the replacement in a change of its own, before the upgrade.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/cloudProfile": null, "/spec/cloudProfileName": "openstack" },
  },
  *check(shoot, old) {
    const version = shoot.versionOf();
    for (const { path, minor, advice } of [...REPLACED, ...outgoingFields(shoot)]) {
      // Gardener fills in some of them by itself.
      if (isAtLeast(version, minor) || writtenAt(shoot, path) === undefined) continue;
      const message = `${path.last} is deprecated, and not allowed from Kubernetes 1.${minor} on; ${advice}`;
      yield { path, message, remedy: moveToSuccessor(path.last) };
    }
    const [mode, oldMode] = [shoot, old ?? shoot].map(({ spec }) => spec.kubernetes?.kubeProxy?.mode);
    if (mode === "IPVS" && (isAtLeast(version, 35) || oldMode !== mode)) {
      const message = 'mode "IPVS" is deprecated from Kubernetes 1.35 on; use "NFTables" or "IPTables"';
      yield { path: kubernetesPath.child("kubeProxy", "mode"), message };
    }
    const operation = annotationOf(shoot.object, OPERATION);
    if (isAtLeast(version, 34) || (operation !== `${ROTATION}-start` && operation !== `${ROTATION}-complete`)) return;
    yield {
      path: FieldPath.of("metadata", "annotations").entry(OPERATION),
      message: `operation ${show(operation)} is deprecated, and not allowed from Kubernetes 1.34 on; use "${ROTATION}"`,
    };
  },
});
