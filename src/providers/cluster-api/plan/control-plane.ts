import { FieldPath } from "../../../engine/field-path.js";
import { childOf, isObject, sameJson, valueAt, type JsonObject } from "../../../engine/json.js";
import type { KubeObject } from "../../../engine/kube-object.js";
import type { Cause, Machines } from "../../../plan/outcome.js";
import { isV1beta1, type ControlPlaneSpec } from "../groups.js";
import { comparableConfig, configChanges, convertConfig, remarksOnOrder } from "../kubeadm-config.js";
import { Place, specOf } from "../place.js";
import { clusters } from "../resources.js";
import { kubeadmControlPlaneKind } from "../server/kinds.js";
import { annotationAt, changesOf, fieldAt, referenceIn, textIn, versionIn, type Field } from "./fields.js";
import { identityOf, type GroupPlanner, type MachineGroup } from "./machine-group.js";
import type { Objects } from "./objects.js";
import { annotationPause } from "./pausing.js";
import type { Roll } from "./pool.js";
import { readable } from "./readable.js";
import { keptSize, sizeOf } from "./size.js";

/** What the first machine's initConfiguration must share with the joinConfiguration for that machine to stay. */
const NODE_FIELDS = ["nodeRegistration", "patches", "skipPhases"];

/** What a control plane gets from its template, if it has one, and what else decides which machines that replaces. */
export interface Settings extends Pick<MachineGroup, "size" | "version"> {
  /** In the form of v1beta2. */
  readonly config: Field & { readonly value: JsonObject };
  readonly expiryDays: Field;
}

type ControlPlane = MachineGroup & Settings;

export function rolloutTimeIn(spec: Place<ControlPlaneSpec>): Field<string> {
  return textIn(spec.at("rollout").at("after").or(spec.at("rolloutAfter")));
}

/** For the spec of a control plane, or of its template. */
function readSettings(spec: Place<ControlPlaneSpec>, object: KubeObject): Pick<Settings, "config" | "expiryDays"> {
  const { path, value } = spec.at("kubeadmConfigSpec");
  return {
    config: { path, value: convertConfig({ ...value }, isV1beta1(object)) },
    expiryDays: spec.at("rollout").at("before").or(spec.at("rolloutBefore")).at("certificatesExpiryDays"),
  };
}

/** Patches may have written anything, and all of it is compared. */
export function specInTemplate(template: KubeObject): Place<ControlPlaneSpec> {
  const { value, path } = fieldAt(template, FieldPath.of("spec", "template", "spec"));
  return new Place(isObject(value) ? value : {}, path);
}

export function readTemplateSettings(template: KubeObject): Pick<Settings, "config" | "expiryDays"> {
  return readSettings(specInTemplate(template), template);
}

export function readControlPlane(object: KubeObject): ControlPlane {
  const spec = specOf({ object: readable(kubeadmControlPlaneKind, object) });
  const machine = spec.at("machineTemplate");
  return {
    ...identityOf(object),
    ...readSettings(spec, object),
    size: { replicas: sizeOf(object).replicas },
    version: versionIn(spec.at("version")),
    templates: [referenceIn(machine.at("spec").at("infrastructureRef").or(machine.at("infrastructureRef")))],
    rolloutAfter: rolloutTimeIn(spec),
    brakes: [annotationPause((key) => annotationAt(object, key))],
  };
}

const firstMachine = ({ max }: Machines): Machines => ({ min: 0, max: Math.min(max ?? 1, 1) });
const joinedMachines = ({ min, max }: Machines): Machines => ({ min: Math.max(min - 1, 0), max });

/** The first machine was created from the initConfiguration, and all others from the joinConfiguration. */
function configRolls(from: JsonObject, to: JsonObject, path: FieldPath, machines: Machines): Roll[] {
  const changesIn = (part: string): Cause[] => configChanges(childOf(from, part), childOf(to, part), path.child(part));
  const [init, join] = [changesIn("initConfiguration"), changesIn("joinConfiguration")];
  const parts = [...new Set([...Object.keys(from), ...Object.keys(to)])];
  const shared = parts.filter((part) => !/^(init|join)Configuration$/.test(part)).flatMap(changesIn);

  const matchesJoin = (field: string): boolean =>
    sameJson(valueAt(from, ["initConfiguration", field]), valueAt(to, ["joinConfiguration", field]));
  if (init.length > 0 && join.length > 0 && !NODE_FIELDS.every(matchesJoin))
    return [{ causes: [...shared, ...init, ...join] }];
  const mayBeAlone = machines.min <= 1;
  return [
    { causes: shared },
    {
      causes: init,
      share: firstMachine,
      doubts: [
        "initConfiguration concerns only the cluster's first machine, which may be gone or may match joinConfiguration",
      ],
    },
    {
      causes: join,
      share: joinedMachines,
      doubts: mayBeAlone
        ? ["joinConfiguration does not concern the cluster's first machine, which may be the only one"]
        : [],
    },
  ];
}

function expiryRoll(old: Field, days: Field): Roll {
  const isRaised = days.value !== undefined && !(Number(days.value) <= Number(old.value ?? 0));
  return {
    causes: isRaised ? changesOf(old, days) : [],
    share: ({ max }) => ({ min: 0, max }),
    doubts: ["the machines whose certificates expire within that many days are replaced"],
  };
}

export function controlPlaneRolls(old: Settings, plane: Settings): Roll[] {
  const comparable = ({ config }: Settings): JsonObject => comparableConfig(config.value, plane.version.value);
  const [from, to] = [comparable(old), comparable(plane)];
  const rolls = configRolls(from, to, plane.config.path, keptSize(old.size, plane.size));
  const remarks = remarksOnOrder(from, to);
  return [...rolls.map((roll) => ({ ...roll, remarks })), expiryRoll(old.expiryDays, plane.expiryDays)];
}

export function controlPlanePlanner(objects: Objects): GroupPlanner<ControlPlane> {
  // A control plane does not name its Cluster: the Cluster refers to it.
  const owners = new Map(
    objects
      .ofKind(clusters)
      .map((cluster) => [objects.referredBy(cluster.subject, "controlPlaneRef")?.subject, cluster]),
  );
  return {
    clusterOf: (object) => owners.get(object),
    read: readControlPlane,
    rolls: controlPlaneRolls,
    shrinksWithoutTemplate: false,
  };
}
