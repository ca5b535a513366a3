// What Gardener fills in before it validates a Shoot, as far as a rule or a plan reads it.
import { defineDefault, type Default } from "../../../engine/defaults.js";
import type { Edit } from "../../../engine/edit.js";
import type { FieldPath } from "../../../engine/field-path.js";
import { childOf, valueAt } from "../../../engine/json.js";
import { DEFAULT_ARCHITECTURE } from "../capabilities.js";
import { DEFAULT_KUBE_RESERVED } from "../kube-reserved.js";
import { ipFamiliesPath, kubernetesPath, specPath } from "../paths.js";
import { completeImage, completeKubernetesVersion } from "./completion.js";
import { anyShoot, type WholeShootView } from "./kind.js";
import { defaultNodeMask, nodeMaskPath } from "./node-mask.js";
import { seedEdits } from "./seed-defaults.js";

type Edits = (shoot: WholeShootView, old: WholeShootView | undefined) => Iterable<Edit>;

function serverDefault(name: string, summary: string, edits: Edits): Default {
  return defineDefault({
    id: `gardener/${name}`,
    kinds: [anyShoot],
    summary,
    // A value of the wrong type in one pool must not stop the defaults of the others.
    edits: (shoot, old) => [...edits(shoot, old)].filter(({ path }) => !shoot.faults.touch(path)),
  });
}

/** Sets each of these fields that the Shoot leaves out. */
function fillIn({ object }: WholeShootView, parent: FieldPath, values: Record<string, unknown>): Edit[] {
  const existing = valueAt(object, parent.segments);
  const edits: Edit[] = [];
  for (const key in values)
    if (childOf(existing, key) === undefined) edits.push({ path: parent.child(key), value: values[key] });
  return edits;
}

const shootSettings = serverDefault("settings", "The Shoot's fixed defaults.", function* (shoot) {
  const { spec } = shoot;
  yield* fillIn(shoot, specPath, { purpose: "evaluation", schedulerName: "default-scheduler" });
  if (spec.cloudProfile && !spec.cloudProfile.kind)
    yield { path: specPath.child("cloudProfile", "kind"), value: "CloudProfile" };
  if (!spec.networking?.ipFamilies?.length) yield { path: ipFamiliesPath, value: ["IPv4"] };
  if (!shoot.hasPools) return;
  const kubeletPath = kubernetesPath.child("kubelet");
  yield* fillIn(shoot, kubernetesPath.child("kubeProxy"), { mode: "IPTables", enabled: true });
  yield* fillIn(shoot, kubeletPath, {
    imageGCHighThresholdPercent: 50,
    imageGCLowThresholdPercent: 40,
    serializeImagePulls: (spec.kubernetes?.kubelet?.maxParallelImagePulls ?? 1) < 2,
  });
  yield* fillIn(shoot, kubeletPath.child("kubeReserved"), DEFAULT_KUBE_RESERVED);
});

function rolloutDefaults(strategy: string | undefined): Record<string, number> {
  if (strategy === "ManualInPlaceUpdate") return {};
  return strategy === "AutoInPlaceUpdate" ? { maxSurge: 0, maxUnavailable: 1 } : { maxSurge: 1, maxUnavailable: 0 };
}

const poolSettings = serverDefault("pool-settings", "Each pool's defaults.", function* (shoot) {
  for (const { path, worker } of shoot.pools) {
    const updateStrategy = worker.updateStrategy ?? (shoot.hasOwnMachines ? "AutoInPlaceUpdate" : "AutoRollingUpdate");
    const type = shoot.offer?.machineTypes?.get(worker.machine?.type ?? "");
    const architecture = (type && shoot.offer?.architectureOf(type)) || DEFAULT_ARCHITECTURE;
    yield* fillIn(shoot, path.child("machine"), { architecture });
    yield* fillIn(shoot, path, {
      minimum: 0,
      maximum: 0,
      cri: { name: "containerd" },
      systemComponents: { allow: true },
      updateStrategy,
    });
    yield* fillIn(shoot, path, rolloutDefaults(updateStrategy));
  }
});

const nodeMask = serverDefault("node-mask", "The size of a node's pod range, set at creation.", function* (shoot) {
  if (!shoot.hasPools || shoot.spec.kubernetes?.kubeControllerManager?.nodeCIDRMaskSize !== undefined) return;
  yield { path: nodeMaskPath, value: defaultNodeMask(shoot) };
});

const kubernetesVersions = serverDefault("kubernetes-version", "Partial Kubernetes versions.", function* (shoot) {
  const { offer, now, spec, pools } = shoot;
  if (!offer) return;
  const versions: [FieldPath, string | undefined][] = [[kubernetesPath, spec.kubernetes?.version ?? ""]];
  for (const { path, worker } of pools) versions.push([path.child("kubernetes"), worker.kubernetes?.version]);
  for (const [path, version] of versions) {
    const value = version === undefined ? undefined : completeKubernetesVersion(version, offer, now);
    if (value !== undefined) yield { path: path.child("version"), value };
  }
});

const images = serverDefault("image", "Images and their partial versions.", function* (shoot, old) {
  const { offer, now } = shoot;
  if (shoot.hasOwnMachines) return;
  for (const { name, worker, path } of shoot.pools) {
    const imagePath = path.child("machine", "image");
    if (shoot.faults.touch(imagePath)) continue;
    const [written, stored] = [worker.machine?.image, old?.poolNamed(name)?.worker.machine?.image];
    const isSameImage = written?.name === stored?.name && (!written?.version || written.version === stored?.version);
    const isKept = stored !== undefined && (written === undefined || isSameImage);
    const image = isKept ? stored : offer && completeImage(worker, offer, now);
    if (image?.name === written?.name && image?.version === written?.version) continue;
    if (image?.name !== undefined) yield { path: imagePath.child("name"), value: image.name };
    if (image?.version !== undefined) yield { path: imagePath.child("version"), value: image.version };
  }
});

const fromSeed = serverDefault("seed", "The seed's default ranges and domain.", seedEdits);

export const serverDefaults: readonly Default[] = [
  shootSettings,
  fromSeed,
  poolSettings,
  nodeMask,
  kubernetesVersions,
  images,
];
