import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isLabelKey, LABEL_KEY_ADVICE } from "../../../formats/kubernetes-names.js";
import { controlPlaneSpecOf, deploymentSpecOf, groupsOf, type Group } from "../../groups.js";
import type { Place } from "../../place.js";
import {
  clusterClassKind,
  clusterKind,
  kubeadmControlPlaneKind,
  kubeadmControlPlaneTemplateKind,
  machineDeploymentKind,
} from "../kinds.js";

const RESERVED =
  /^(node\.cluster\.x-k8s\.io\/(uninitialized|outdated-revision)$|node\.kubernetes\.io\/(?!out-of-service$)|node\.cloudprovider\.kubernetes\.io\/|node-role\.kubernetes\.io\/master$)/;
const CONTROL_PLANE_ROLE = "node-role.kubernetes.io/control-plane";

export const taint: ServerRule = defineServerRule({
  id: "cluster-api/taint",
  kinds: [
    clusterKind,
    clusterClassKind,
    machineDeploymentKind,
    kubeadmControlPlaneKind,
    kubeadmControlPlaneTemplateKind,
  ],
  levels: denyInEveryPreset,
  summary: "A machine's taint has a valid key that Kubernetes and Cluster API do not use themselves.",
  why: "Their controllers set and remove those taints. Whether the cluster allows taints at all depends on a feature gate, which is not checked.",
  fix: "Use a key of your own, such as example.com/gpu.",
  example: {
    base: "valid/machine-deployment",
    change: {
      "/spec/template/spec/taints": [
        { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule", propagation: "Always" },
      ],
    },
  },
  *check(view, old) {
    const machine = controlPlaneSpecOf(view, old).at("machineTemplate");
    const holders: Place<Pick<Group, "taints">>[] = [
      ...groupsOf(view),
      deploymentSpecOf(view).at("template").at("spec"),
      machine,
      machine.at("spec"),
    ];
    for (const each of holders.flatMap((holder) => holder.at("taints").items())) {
      const { value: key, path } = each.at("key");
      if (key === undefined) continue;
      if (RESERVED.test(key) || (key === CONTROL_PLANE_ROLE && view.object.kind === "MachineDeployment"))
        yield { path, message: `${show(key)} is reserved; use a key of your own` };
      else if (!isLabelKey(key)) yield { path, message: `${show(key)} is not valid; use ${LABEL_KEY_ADVICE}` };
    }
  },
});
