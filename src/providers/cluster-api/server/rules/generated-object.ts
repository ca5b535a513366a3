import { sameJson } from "../../../../engine/json.js";
import type { Circumstances } from "../../../../engine/kind.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import type * as Api from "../../generated/types.js";
import { classOf, usersOf, type Checked } from "../classes.js";
import { controlPlaneChangeMisfits } from "../generated-objects.js";
import { clusterClassKind, clusterKind, kubeadmConfigTemplateKind } from "../kinds.js";
import { finderFor } from "../template-misfits.js";
import { checkAgainstClass, checkAgainstUsers, checkTemplateEdit, labelOfUser, violationsOf } from "../users.js";

function* checkClusterChange(
  cluster: Checked<Api.Cluster>,
  old: Checked<Api.Cluster>,
  circumstances: Circumstances,
): Generator<Violation> {
  const { inventory, oldInventory = inventory } = circumstances;
  const [from, to] = [classOf(old, oldInventory), classOf(cluster, inventory)];
  if (!from || !to || sameJson(old.object.spec, cluster.object.spec)) return;
  const misfits = controlPlaneChangeMisfits([old, from, oldInventory], [cluster, to, inventory], circumstances);
  for (const { inCluster } of misfits) yield inCluster;
}

function checkClassChange(
  clusterClass: Checked<Api.ClusterClass>,
  old: Checked<Api.ClusterClass>,
  circumstances: Circumstances,
): Iterable<Violation> {
  if (sameJson(old.object.spec, clusterClass.object.spec)) return [];
  const { inventory, oldInventory = inventory } = circumstances;
  const stored = new Map(usersOf(old, oldInventory).map((user) => [labelOfUser(user), user]));
  const conflicts = usersOf(clusterClass, inventory).flatMap((cluster) => {
    const user = labelOfUser(cluster);
    const earlier = stored.get(user);
    // A Cluster that changes too gets the finding itself.
    if (!earlier || !sameJson(earlier.object.spec, cluster.object.spec)) return [];
    const misfits = controlPlaneChangeMisfits(
      [earlier, old, oldInventory],
      [cluster, clusterClass, inventory],
      circumstances,
    );
    return misfits.map(({ inClass }) => ({ ...inClass, user }));
  });
  return violationsOf(conflicts);
}

export const generatedObject: ServerRule = defineServerRule({
  id: "cluster-api/generated-object",
  kinds: [clusterKind, clusterClassKind, kubeadmConfigTemplateKind],
  levels: denyInEveryPreset,
  summary:
    "The KubeadmControlPlane and the KubeadmConfigTemplates that a topology generates pass the rules of their own kinds, also as an update.",
  why: "The Cluster and its class are stored, even in a dry run. The webhook then refuses what the controller makes of them, and that Cluster is no longer reconciled.",
  fix: "Correct the variable, patch or template that supplies the value.",
  example: {
    base: "valid/cluster-class",
    beside: { "valid/topology-cluster": {} },
    before: {},
    change: {
      "/spec/patches/-": {
        name: "certificates",
        definitions: [
          {
            selector: {
              apiVersion: "controlplane.cluster.x-k8s.io/v1beta2",
              kind: "KubeadmControlPlaneTemplate",
              matchResources: { controlPlane: true },
            },
            jsonPatches: [
              {
                op: "add",
                path: "/spec/template/spec/kubeadmConfigSpec/clusterConfiguration/certificatesDir",
                value: "/srv/pki",
              },
            ],
          },
        ],
      },
    },
  },
  check: (view) => checkAgainstClass(view, finderFor(view, "generated")),
  *checkUpdate(view, old) {
    const { object, circumstances } = view;
    yield* checkTemplateEdit(view, old, finderFor(view, "generated"));
    yield* checkAgainstUsers(view, old, finderFor(view, "generated"));
    if (object.kind === "Cluster" && old.object.kind === object.kind)
      yield* checkClusterChange({ object }, { object: old.object }, circumstances);
    if (object.kind === "ClusterClass" && old.object.kind === object.kind)
      yield* checkClassChange({ object }, { object: old.object }, circumstances);
  },
});
