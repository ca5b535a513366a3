import type { Catalogue } from "../../../engine/catalogue.js";
import type { ServerRule } from "../../../engine/rule.js";
import { related } from "./classes.js";
import { allKinds } from "./kinds.js";
import { autoscaler } from "./rules/autoscaler.js";
import { cidr } from "./rules/cidr.js";
import { classCompatible } from "./rules/class-compatible.js";
import { classInUse } from "./rules/class-in-use.js";
import { classVersions } from "./rules/class-versions.js";
import { clusterImmutable } from "./rules/cluster-immutable.js";
import { clusterName } from "./rules/cluster-name.js";
import { controlPlaneConfig } from "./rules/control-plane-config.js";
import { controlPlaneImmutable } from "./rules/control-plane-immutable.js";
import { controlPlaneReplicas } from "./rules/control-plane-replicas.js";
import { generatedObject } from "./rules/generated-object.js";
import { healthCheck } from "./rules/health-check.js";
import { kubeadmConfig } from "./rules/kubeadm-config.js";
import { metadata } from "./rules/metadata.js";
import { naming } from "./rules/naming.js";
import { patchApplies } from "./rules/patch-applies.js";
import { patchDefinition } from "./rules/patch-definition.js";
import { patchSelector } from "./rules/patch-selector.js";
import { reference } from "./rules/reference.js";
import { rollingUpdate } from "./rules/rolling-update.js";
import { schema } from "./rules/schema.js";
import { selector } from "./rules/selector.js";
import { taint } from "./rules/taint.js";
import { templateImmutable } from "./rules/template-immutable.js";
import { topologyClass } from "./rules/topology-class.js";
import { variableDefinition } from "./rules/variable-definition.js";
import { variableValue } from "./rules/variable-value.js";
import { version } from "./rules/version.js";
import { versionStep } from "./rules/version-step.js";

export const clusterApiRules: readonly ServerRule[] = [
  schema,
  metadata,
  reference,
  version,
  versionStep,
  clusterName,
  selector,
  rollingUpdate,
  naming,
  autoscaler,
  healthCheck,
  taint,
  cidr,
  clusterImmutable,
  kubeadmConfig,
  controlPlaneReplicas,
  controlPlaneConfig,
  controlPlaneImmutable,
  templateImmutable,
  classVersions,
  classCompatible,
  classInUse,
  topologyClass,
  variableDefinition,
  variableValue,
  patchDefinition,
  patchSelector,
  patchApplies,
  generatedObject,
];

export const clusterApiServer: NonNullable<Catalogue["server"]> = { kinds: allKinds, related };
