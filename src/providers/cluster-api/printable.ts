// Plans also show the fields of other providers' templates, for which we have no schema. Those are listed by their path.
import { pathMatcher, printableAnnotations, type PrintableFields } from "../../engine/disclosure.js";
import { printableIn } from "../../schema/printable.js";
import { isPlainName, isWithoutCredentials } from "../formats/plain-values.js";
import { CONCURRENCY_ANNOTATION, MAX_SIZE_ANNOTATION, MIN_SIZE_ANNOTATION, PAUSED_ANNOTATION } from "./annotations.js";
import { isMachineTemplate } from "./plan/kinds.js";
import { allKinds } from "./server/kinds.js";
import { schemaNameOf } from "./server/schemas.js";

const REFERENCE = "(name|namespace|kind|apiVersion|apiGroup|group)";
const POOL = "(name|class|replicas|failureDomains?|rollout.after|(rollout.)?strategy.type|metadata.labels.*)";

const isOwnField = pathMatcher([
  "spec.(replicas|version|clusterName|rolloutAfter|rollout.after|(rolloutBefore|rollout.before).certificatesExpiryDays)",
  "spec.template.spec.(rolloutAfter|rollout.after|version|failureDomain|clusterName|bootstrap.dataSecretName)",
  `spec.(template.spec.|machineTemplate.(spec.)?)?(infrastructureRef|controlPlaneRef|bootstrap.configRef).${REFERENCE}`,
  "spec.topology.(version|class|classNamespace|classRef.(name|namespace))",
  `spec.topology.(controlPlane|workers.machine(Deployments|Pools)).${POOL}`,
  "spec.((rollout.)?strategy.type|selector.matchLabels.*|template.metadata.labels.*)",
  "spec.clusterNetwork.((pods|services).cidrBlocks|serviceDomain)",
  "spec.(patches|variables).name",
  `spec.workers.machine(Deployments|Pools).${POOL}`,
  `spec.(infrastructure|controlPlane|workers).**.(ref|templateRef).${REFERENCE}`,
]);

/** The flags of Kubernetes' components that are most often tuned. */
const FLAGS = [
  ...["v", "profiling", "max-pods", "cloud-provider", "bind-address", "tls-min-version", "authorization-mode"],
  ...["audit-log-max(age|backup|size)", "max-(mutating-)?requests-inflight", "kube-api-(qps|burst)", "event-ttl"],
  ...["allocate-node-cidrs", "node-cidr-mask-size", "quota-backend-bytes", "image-gc-(high|low)-threshold"],
];

const KUBEADM_FIELDS = [
  "format",
  "files.(path|owner|permissions|encoding)",
  "verbosity",
  "(users|*Configuration.**.extraEnvs).name",
  "*Configuration.**.(imageRepository|imageTag|imagePullPolicy|skipPhases|taints.effect|bindPort|*Seconds|*Days)",
  `*Configuration.**.(extraArgs|kubeletExtraArgs).(${FLAGS.join("|")})`,
];
const isKubeadmField = pathMatcher(
  KUBEADM_FIELDS.map((field) => `spec.(template.spec.)?(kubeadmConfigSpec.)?${field}`),
);

/** What the templates of most infrastructure providers call a machine's size, image and disk. */
const isMachineField = pathMatcher(
  [
    "instanceType|machineType|vmSize|flavor|type|numCPUs|memoryMiB|diskGiB|rootDevice(Size|Type)",
    "(rootVolume|osDisk).(size|sizeGiB|diskSizeGB|type|iops|throughput)",
    "image|imageName|imageFamily|customImage|template|(ami|image|image.filter).(id|name)",
  ].map((fields) => `spec.template.spec.(${fields})`),
);

const TEXTS = [
  ...["*(n|N)aming*.template", "conditionType", "*Conditions.status", "unhealthy(In)?Range", "after", "host"],
  ...["jsonPatches.path", "valueFrom.variable", "certificatesDir", "controlPlaneEndpoint"],
];

const SCHEMAS = allKinds.flatMap(({ resource }) =>
  resource.versions.map((version) => ({
    kind: resource.kind,
    has: printableIn(schemaNameOf(resource, version), TEXTS),
  })),
);

export const clusterApiPrintable: readonly PrintableFields[] = [
  // A cause names a topology's control plane by its field.
  ({ keys, value }) => isOwnField(keys) || (value === "controlPlane" && keys.at(-1) === value),
  ({ kind, keys, value }) =>
    (isMachineTemplate({ kind }) ? isMachineField : isKubeadmField)(keys) && isPlainName(value),
  ({ kind, keys, value }) =>
    SCHEMAS.some((schema) => schema.kind === kind && schema.has(keys)) && isWithoutCredentials(value),
  printableAnnotations(MIN_SIZE_ANNOTATION, MAX_SIZE_ANNOTATION, PAUSED_ANNOTATION, CONCURRENCY_ANNOTATION),
];
