import { cachedPerRevision } from "../../../../engine/inventory.js";
import { nameOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { clusterClasses } from "../../resources.js";
import { classKeyOf, classNameOf, byNamespace } from "../classes.js";
import { clusterKind } from "../kinds.js";
import { misfitsOf } from "../misfits.js";
import { checkAgainstClass } from "../users.js";

const classNamesIn = cachedPerRevision((inventory, namespace) => inventory.find(byNamespace, namespace).map(nameOf));

export const topologyClass: ServerRule = defineServerRule({
  id: "cluster-api/topology-class",
  kinds: [clusterKind],
  levels: denyInEveryPreset,
  summary:
    "A Cluster's class exists, and has the worker classes, the version and the health checks that the Cluster asks for.",
  why: "Cluster API refuses the Cluster otherwise, and refuses to delete a class that is in use. A class that was not read may be in the cluster, so it only warns, and only if others of its namespace were read.",
  fix: "Correct the topology, or add what it needs to the class. Delete a class only after its Clusters have left it.",
  example: {
    base: "valid/topology-cluster",
    beside: { "valid/cluster-class": {} },
    change: { "/spec/topology/workers/machineDeployments/0/class": "generic" },
  },
  *check(cluster) {
    const { inventory, oldInventory } = cluster.circumstances;
    yield* checkAgainstClass(cluster, misfitsOf);

    const [[namespace, name], { path }] = [classKeyOf(cluster.object), classNameOf(cluster)];
    if (!name || inventory.get(clusterClasses, namespace, name)) return;
    const others = classNamesIn(inventory, namespace);
    if (oldInventory?.get(clusterClasses, namespace, name)) {
      const message = `ClusterClass ${show(name)} is deleted by this change, but is still in use; keep it, or move the Cluster to another class`;
      yield { path, message, refusesUnchanged: true };
    } else if (others.length > 0) {
      const message = `ClusterClass ${show(name)} was not found in namespace ${show(namespace)}; add it, or use ${oneOf(others, name)}`;
      yield { path, message, restsOn: [name], warnOnly: true };
    }
  },
});
