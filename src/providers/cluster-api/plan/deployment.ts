import { stringAt } from "../../../engine/json.js";
import { isOfResource, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import { minorOf } from "../kubeadm-config.js";
import { specOf, type Place } from "../place.js";
import { clusters, kubeadmControlPlanes } from "../resources.js";
import { machineDeploymentKind } from "../server/kinds.js";
import { readControlPlane } from "./control-plane.js";
import { annotationAt, changesOf, referenceIn, textIn, versionIn, type Field } from "./fields.js";
import { identityOf, type GroupPlanner, type MachineGroup } from "./machine-group.js";
import type { Objects, States } from "./objects.js";
import { annotationPause, deploymentPause, onDelete } from "./pausing.js";
import { readable } from "./readable.js";
import { doublingOf } from "./selector.js";
import { sizeOf } from "./size.js";

interface Deployment extends MachineGroup {
  readonly dataSecretName: Field<string>;
  readonly failureDomain: Field<string>;
}

interface Strategy {
  readonly type?: string;
}

/** In a deployment, in an entry of a topology, and in a ClusterClass. */
export function strategyOf(holder: Place<{ rollout?: { strategy?: Strategy }; strategy?: Strategy }>): Field<string> {
  return holder.at("rollout").at("strategy").or(holder.at("strategy")).at("type");
}

export function readDeployment(object: KubeObject): Deployment {
  const spec = specOf({ object: readable(machineDeploymentKind, object) });
  const machine = spec.at("template").at("spec");
  return {
    ...identityOf(object),
    size: sizeOf(object),
    version: versionIn(machine.at("version")),
    templates: [machine.at("infrastructureRef"), machine.at("bootstrap").at("configRef")].map(referenceIn),
    dataSecretName: textIn(machine.at("bootstrap").at("dataSecretName")),
    failureDomain: textIn(machine.at("failureDomain")),
    rolloutAfter: textIn(spec.at("rollout").at("after").or(spec.at("rolloutAfter"))),
    brakes: [annotationPause((key) => annotationAt(object, key)), deploymentPause(object), onDelete(strategyOf(spec))],
  };
}

/** The Cluster that an object names in `spec.clusterName`. */
export function clusterNamedBy(object: KubeObject, objects: Objects): States | undefined {
  return objects.named(clusters, stringAt(object, ["spec", "clusterName"]), namespaceOf(object));
}

/** Cluster API's preflight checks hold back new workers. */
function waitingRemarks({ object, version }: Deployment, objects: Objects): string[] {
  const cluster = clusterNamedBy(object, objects)?.object;
  const found = cluster && objects.referredBy(cluster, "controlPlaneRef");
  if (!found?.object || !isOfResource(found.object, kubeadmControlPlanes)) return [];
  const [from, to] = [found.oldObject ?? found.object, found.object].map(
    (each) => readControlPlane(each).version.value,
  );
  const [minor, ownMinor] = [minorOf(to), minorOf(version.value)];
  if (minor !== undefined && ownMinor !== undefined && minor !== ownMinor) {
    return [`by default, new machines wait while the control plane has another minor version (${show(to)})`];
  }
  return from === to ? [] : ["by default, new machines wait until the control plane is upgraded"];
}

export function deploymentPlanner(objects: Objects): GroupPlanner<Deployment> {
  return {
    clusterOf: (object) => clusterNamedBy(object, objects),
    read: readDeployment,
    rolls: (old, deployment) => [
      { causes: changesOf(old.dataSecretName, deployment.dataSecretName) },
      { causes: changesOf(old.failureDomain, deployment.failureDomain) },
    ],
    furtherOutcomes: doublingOf,
    shrinksWithoutTemplate: true,
    remarks: (deployment) => waitingRemarks(deployment, objects),
  };
}
