// The template that the topology controller gets from the API server, which is not quite what its file says.
import { applyEdits } from "../../../engine/edit.js";
import { FieldPath } from "../../../engine/field-path.js";
import { isObject, valueAt, type JsonObject } from "../../../engine/json.js";
import { isOfResource, versionOf, type KubeObject, type Resource } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { normalize } from "../../../engine/normalize.js";
import { isV1beta1 } from "../groups.js";
import { convertConfig, revertConfig, setDefault } from "../kubeadm-config.js";
import { kubeadmConfigTemplates, kubeadmControlPlaneTemplates } from "../resources.js";

export const KUBEADM_TEMPLATES: readonly Resource[] = [kubeadmConfigTemplates, kubeadmControlPlaneTemplates];

/** v1beta1 cannot leave these out, so a patch may add below them. */
const ALWAYS_IN_V1BETA1: Readonly<Record<string, readonly string[]>> = {
  clusterConfiguration: ["apiServer", "controllerManager", "scheduler", "dns", "etcd", "networking"],
  initConfiguration: ["localAPIEndpoint", "nodeRegistration"],
  joinConfiguration: ["discovery", "nodeRegistration"],
};

export function isKubeadmTemplate(object: KubeObject): boolean {
  return KUBEADM_TEMPLATES.some((resource) => isOfResource(object, resource));
}

function kubeadmConfigPathOf(template: KubeObject): FieldPath {
  const spec = FieldPath.of("spec", "template", "spec");
  return isOfResource(template, kubeadmControlPlaneTemplates) ? spec.child("kubeadmConfigSpec") : spec;
}

function inVersion(config: JsonObject, from: string, to: string): JsonObject {
  if (to !== "v1beta1") return convertConfig(config, from === "v1beta1");
  const result = from === "v1beta1" ? structuredClone(config) : revertConfig(config);
  for (const [part, keys] of Object.entries(ALWAYS_IN_V1BETA1))
    for (const key of keys) setDefault(result[part], [key], {});
  return result;
}

function serve(given: KubeObject, apiVersion: string): KubeObject {
  const template = normalize(given).object;
  const path = kubeadmConfigPathOf(template);
  const written = valueAt(template, path.segments);
  if (!isKubeadmTemplate(template) || !isObject(written)) return template;
  const config = inVersion(written, versionOf(template.apiVersion), versionOf(apiVersion));
  // Releases before v1.11 stored these defaults, so a patch may replace them.
  setDefault(config, ["format"], "cloud-config");
  for (const part of ["initConfiguration", "joinConfiguration"]) {
    setDefault(valueAt(config, [part, "nodeRegistration"]), ["imagePullPolicy"], "IfNotPresent");
  }
  const served = structuredClone(applyEdits({ ...template, apiVersion }, [{ path, value: config }]));
  const isControlPlane = isOfResource(template, kubeadmControlPlaneTemplates);
  const isOld = isV1beta1({ apiVersion });
  const present = [
    ...(isOld ? ["metadata"] : []),
    ...(isOld && isControlPlane ? ["spec.machineTemplate.metadata"] : []),
    // The controller puts the control plane's labels and annotations there.
    ...(isControlPlane ? ["metadata.labels", "metadata.annotations"] : []),
  ];
  for (const field of present) setDefault(served, ["spec", "template", ...field.split(".")], {});
  return served;
}

const versionsOf = memoize<KubeObject, Map<string, KubeObject>>(() => new Map());

/** Only kubeadm's templates are converted. Any other keeps its own `apiVersion`. */
export function servedAs(template: KubeObject, apiVersion: string): KubeObject {
  const versions = versionsOf(template);
  const served = versions.get(apiVersion) ?? serve(template, apiVersion);
  versions.set(apiVersion, served);
  return served;
}
