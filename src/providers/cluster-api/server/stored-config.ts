// A control plane's settings in the form of v1beta2, without the differences that Cluster API does not see.
import { isList, stringAt, type JsonObject } from "../../../engine/json.js";
import { isDump } from "../../../engine/kube-object.js";
import type * as Api from "../generated/types.js";
import { isV1beta1, type ControlPlaneSpec } from "../groups.js";
import { convertConfig, wholeSeconds, withoutEmpty } from "../kubeadm-config.js";

/** A stored template may have these values where its manifest has none. */
const SAME_AS_ABSENT = new Map<string, unknown>([
  ["format", "cloud-config"],
  ["imagePullPolicy", "IfNotPresent"],
  ["apiVersion", "client.authentication.k8s.io/v1"],
  ["maxSurge", 1],
  ["optional", false],
  ["retryPeriodSeconds", 0],
]);

/** v1beta1 cannot tell false from absent in these. */
const SWITCHES = [
  "append",
  "layout",
  "readOnly",
  "strict",
  "unsafeSkipCAVerification",
  "insecureSkipTLSVerify",
  "provideClusterInfo",
];

export function storedConfig(config: Api.KubeadmConfigSpec = {}, isOldForm: boolean): Api.KubeadmConfigSpec {
  return withoutEmpty(convertConfig({ ...config }, isOldForm));
}

function inOneForm(template: Api.KubeadmControlPlaneTemplate): ControlPlaneSpec {
  const spec = template.spec?.template?.spec ?? {};
  const { machineTemplate: machine = {}, remediationStrategy: remediation = {}, rollout } = spec;
  return {
    kubeadmConfigSpec: storedConfig(spec.kubeadmConfigSpec, isV1beta1(template)),
    machineNaming: spec.machineNaming ?? spec.machineNamingStrategy,
    machineTemplate: {
      metadata: machine.metadata,
      spec: machine.spec ?? {
        taints: machine.taints,
        deletion: {
          nodeDrainTimeoutSeconds: wholeSeconds(machine.nodeDrainTimeout),
          nodeVolumeDetachTimeoutSeconds: wholeSeconds(machine.nodeVolumeDetachTimeout),
          nodeDeletionTimeoutSeconds: wholeSeconds(machine.nodeDeletionTimeout),
        },
      },
    },
    remediation: spec.remediation ?? {
      maxRetry: remediation.maxRetry,
      retryPeriodSeconds: wholeSeconds(remediation.retryPeriod),
      minHealthyPeriodSeconds: wholeSeconds(remediation.minHealthyPeriod),
    },
    rollout: {
      after: rollout?.after ?? spec.rolloutAfter,
      before: rollout?.before ?? spec.rolloutBefore,
      strategy: { rollingUpdate: (rollout?.strategy ?? spec.rolloutStrategy)?.rollingUpdate },
    },
  };
}

/** The `spec.template.spec` of both sides of an update. */
export function comparableTemplates(
  old: Api.KubeadmControlPlaneTemplate,
  template: Api.KubeadmControlPlaneTemplate,
): JsonObject[] {
  const [wasOldForm, isOldForm] = [old, template].map(isV1beta1);
  // v1beta1 cannot show timeouts or the order of flags, which the server may hold from a write in v1beta2.
  const mayHideMore = isOldForm ? !wasOldForm : wasOldForm && isDump(old);
  const byName = (a: unknown, b: unknown): number =>
    (stringAt(a, ["name"]) ?? "") < (stringAt(b, ["name"]) ?? "") ? -1 : 1;
  const simplify = (key: string, value: unknown): unknown => {
    if (mayHideMore && key === "timeouts") return undefined;
    if (mayHideMore && /extraArgs$/i.test(key) && isList(value)) return value.toSorted(byName);
    if ((isOldForm || wasOldForm) && value === false && SWITCHES.includes(key)) return undefined;
    // The server rewrites times and quantities.
    if (["after", "expires", "timeAdded"].includes(key)) return new Date(String(value)).toJSON();
    return key === "divisor" || SAME_AS_ABSENT.get(key) === value ? undefined : value;
  };
  return [old, template].map((side) =>
    withoutEmpty(JSON.parse(JSON.stringify(inOneForm(side)), simplify) as JsonObject),
  );
}
