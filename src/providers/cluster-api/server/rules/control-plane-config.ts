import type { SemVer } from "semver";
import { isEmpty } from "../../../../engine/json.js";
import { annotationOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { controlPlaneSpecOf, isV1beta1, kubeadmConfigOf, type AnyView, type ControlPlaneSpec } from "../../groups.js";
import { withoutEmpty } from "../../kubeadm-config.js";
import type { Place } from "../../place.js";
import { looseVersion } from "../../versions.js";
import { kubeadmControlPlaneKind, kubeadmControlPlaneTemplateKind } from "../kinds.js";

const SKIP_COREDNS = "controlplane.cluster.x-k8s.io/skip-coredns";

/** A tag cannot hold `+`, so it has `_` there. */
function versionOfTag(tag = ""): SemVer | undefined {
  return looseVersion(tag.replaceAll("_", "+"));
}

function* checkComponents(settings: Place<Api.ClusterConfiguration>): Generator<Violation> {
  const [etcd, dnsTag] = [settings.at("etcd"), settings.at("dns").at("imageTag")];
  if (etcd.value?.external && !isEmpty(withoutEmpty({ ...etcd.value.local })))
    yield { path: etcd.path, message: "both local and external are set; remove one" };
  for (const { value = "", path } of [dnsTag, etcd.at("local").at("imageTag")]) {
    if (/[^\w.-]/.test(value))
      yield { path, message: `${show(value)} is not an image tag; use only letters, digits, "_", "." and "-"` };
    else if (value && path === dnsTag.path && !versionOfTag(value))
      yield { path, message: `${show(value)} is not a version of CoreDNS; use one such as "v1.12.1"` };
  }
}

function* checkTimeouts(config: Place<Api.KubeadmConfigSpec>): Generator<Violation> {
  const secondsIn = (part: "initConfiguration" | "joinConfiguration"): Place<number> =>
    config.at(part).at("timeouts").at("controlPlaneComponentHealthCheckSeconds");
  const [init, join] = [secondsIn("initConfiguration"), secondsIn("joinConfiguration")];
  if (init.value === join.value) return;
  const message = `the timeout is ${show(init.value)} in initConfiguration, but ${show(join.value)} in joinConfiguration; make them the same`;
  yield { path: join.or(init).path, message, needs: [init.path, join.path] };
}

function* checkCertificates(spec: Place<ControlPlaneSpec>): Generator<Violation> {
  const settings = spec.at("kubeadmConfigSpec").at("clusterConfiguration");
  const [{ value: days, path }, ca] = [
    settings.at("certificateValidityPeriodDays"),
    settings.at("caCertificateValidityPeriodDays"),
  ];
  if (days === undefined) return;
  if (ca.value !== undefined && days > ca.value)
    yield { path, message: `${days} days is longer than the CA is valid; use at most ${ca.value}` };
  const expiry = spec.at("rollout").at("before").or(spec.at("rolloutBefore")).at("certificatesExpiryDays");
  if (expiry.value !== undefined && expiry.value >= days)
    yield {
      path: expiry.path,
      message: `certificates are valid for ${days} days, so ${expiry.value} would replace every new machine; use fewer days`,
    };
}

export const controlPlaneConfig: ServerRule = defineServerRule({
  id: "cluster-api/control-plane-config",
  kinds: [kubeadmControlPlaneKind, kubeadmControlPlaneTemplateKind],
  levels: denyInEveryPreset,
  summary:
    "A control plane has one kind of etcd, valid image tags, one health check timeout, and certificate periods that fit together. CoreDNS is never downgraded.",
  why: "Cluster API passes these to kubeadm as one configuration, and can migrate CoreDNS's settings only upwards.",
  fix: "Correct the value that the message names.",
  example: {
    base: "valid/kubeadm-control-plane",
    change: { "/spec/kubeadmConfigSpec/joinConfiguration/timeouts/controlPlaneComponentHealthCheckSeconds": 600 },
  },
  *check(view, old) {
    const spec = controlPlaneSpecOf(view, old);
    yield* checkComponents(spec.at("kubeadmConfigSpec").at("clusterConfiguration"));
    yield* checkTimeouts(spec.at("kubeadmConfigSpec"));
    // The webhook checks these only beside a strategy, which a template of v1beta2 does not get by default.
    if (view.object.kind === "KubeadmControlPlane" || isV1beta1(view.object) || spec.value?.rollout?.strategy)
      yield* checkCertificates(spec);
  },
  *checkUpdate(view, old) {
    const tagOf = (side: AnyView): Place<string> =>
      kubeadmConfigOf(side, old).at("clusterConfiguration").at("dns").at("imageTag");
    const [from, to] = [tagOf(old), tagOf(view)];
    const [before, after] = [versionOfTag(from.value), versionOfTag(to.value)];
    if (!before || !after || after.compareMain(before) >= 0 || annotationOf(view.object, SKIP_COREDNS) !== undefined)
      return;
    yield {
      path: to.path,
      message: `CoreDNS cannot go back from ${show(from.value)} to ${show(to.value)}; keep the version, or use a later one`,
    };
  },
});
