import type { View } from "../../../../engine/kind.js";
import { annotationOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { controlPlaneSpecOf } from "../../groups.js";
import { specOf } from "../../place.js";
import { fullVersion } from "../../versions.js";
import { classOf } from "../classes.js";
import { clusterKind, kubeadmControlPlaneKind } from "../kinds.js";

const UNSAFE_VERSION = "unsafe.topology.cluster.x-k8s.io/disable-update-version-check";

function skippedMinor(from: string | undefined, to: string | undefined): string | undefined {
  const [before, after] = [fullVersion(from), fullVersion(to)];
  if (
    !before ||
    !after ||
    after.major < before.major ||
    (after.major === before.major && after.minor <= before.minor + 1)
  )
    return undefined;
  return `the version cannot skip a minor from ${show(from)} to ${show(to)}; upgrade to v${before.major}.${before.minor + 1} first`;
}

function* checkTopology(cluster: View<Api.Cluster>, from: string | undefined): Generator<Violation> {
  const { value: to, path } = specOf(cluster).at("topology").at("version");
  const [before, after] = [fullVersion(from), fullVersion(to)];
  if (!before || !after || annotationOf(cluster.object, UNSAFE_VERSION) !== undefined) return;
  if (after.compareMain(before) < 0)
    yield {
      path,
      message: `a topology cannot go back from ${show(from)} to ${show(to)}; keep the version, or use a later one`,
    };
  const problem = skippedMinor(from, to);
  if (!problem) return;
  const spec = classOf(cluster, cluster.circumstances.inventory)?.object.spec;
  if (!spec)
    yield {
      path,
      message: `${problem}, unless the class, which was not read, lists kubernetesVersions`,
      warnOnly: true,
    };
  else if (!spec.kubernetesVersions && !spec.upgrade?.external)
    yield { path, message: `${problem}, or list the steps in the class's kubernetesVersions` };
}

export const versionStep: ServerRule = defineServerRule({
  id: "cluster-api/version-step",
  kinds: [clusterKind, kubeadmControlPlaneKind],
  levels: denyInEveryPreset,
  summary: "An upgrade skips no minor, unless a topology's class lists the steps. A topology's version never falls.",
  why: "kubeadm upgrades a control plane by one minor at a time.",
  fix: "Upgrade to each minor in turn, and let each rollout finish.",
  example: { base: "valid/kubeadm-control-plane", before: {}, change: { "/spec/version": "v1.36.0" } },
  *checkUpdate(view, old) {
    const [{ object }, before] = [view, old.object];
    if (object.kind === "Cluster" && before.kind === "Cluster")
      yield* checkTopology({ ...view, object, received: object }, before.spec?.topology?.version);
    const { value, path } = controlPlaneSpecOf(view).at("version");
    const message = skippedMinor(controlPlaneSpecOf(old).value?.version, value);
    if (message) yield { path, message };
  },
});
