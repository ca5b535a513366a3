// Compares the templates of a topology's pool after its class's patches, and traces each difference to its origin.
import { differences } from "../../../engine/difference.js";
import { FieldPath } from "../../../engine/field-path.js";
import { canonicalJson, childOf, sameJson, type JsonObject, type Segment } from "../../../engine/json.js";
import { isOfResource, type KubeObject } from "../../../engine/kube-object.js";
import { show, showAll } from "../../../engine/wording.js";
import type { Cause } from "../../../plan/outcome.js";
import { configChanges, remarksOnOrder } from "../kubeadm-config.js";
import { specOf } from "../place.js";
import { kubeadmControlPlaneTemplates } from "../resources.js";
import { classKeyOf, classNameOf } from "../server/classes.js";
import { templateIn, type ClassSpec } from "../topology/cluster-class.js";
import { expandTemplate, overlaps, type ExpandedTemplate, type Step } from "../topology/expand.js";
import { fieldBehind, keptVariablesOf, variablesOf } from "../topology/parts.js";
import {
  controlPlaneRolls,
  readTemplateSettings,
  rolloutTimeIn,
  specInTemplate,
  type Settings,
} from "./control-plane.js";
import { changesOf } from "./fields.js";
import { holderOf } from "./objects.js";
import { rolloutTimeRoll, type Roll } from "./pool.js";
import { remarksOnKey } from "./stored-values.js";
import { comparableTemplate, describeReference, emptyValueRoll, type Context } from "./templates.js";
import type { PoolState } from "./topology.js";

const STORED_DEFAULT =
  "the Cluster has stored the earlier default of a variable, which a server-side apply keeps and a client-side apply drops";

interface Expandable extends PoolState {
  readonly variables: JsonObject;
}

type Both<T> = readonly [old: T, now: T];

/** The pool moves to another ClusterClass, or to another class of workers. */
function moveCauses([old, now]: Both<PoolState>): Cause[] {
  const { cluster: object } = now.topology;
  const [[oldNamespace, oldName], [namespace, name]] = [classKeyOf(old.topology.cluster), classKeyOf(object)];
  const topology = specOf({ object }).at("topology");
  return [
    ...differences(oldName, name, classNameOf({ object }).path),
    ...differences(
      oldNamespace,
      namespace,
      topology.at("classRef").at("namespace").or(topology.at("classNamespace")).path,
    ),
    ...changesOf(old.pool.part.entry.at("class"), now.pool.part.entry.at("class")),
  ];
}

function variableCauses([old, now]: Both<Expandable>, isRead: (path: readonly Segment[]) => boolean): Cause[] {
  return [...differences(old.variables, now.variables)].flatMap((difference) => {
    const { segments } = difference.path;
    const path = isRead(segments) && fieldBehind(segments, [now.pool.part, old.pool.part]);
    return path ? { ...difference, path } : [];
  });
}

function patchCauses(names: readonly string[], old: ClassSpec, spec: ClassSpec): Cause[] {
  return names.flatMap((name) => {
    const [from, to] = [old, spec].map(({ patches }) => patches.find((patch) => patch.name === name));
    const { path } = to ?? from ?? {};
    if (!path?.parent || sameJson(from?.content, to?.content)) return [];
    const difference =
      from && to
        ? { path: path.parent.entry(name), from: from.content, to: to.content }
        : { path: path.child("name"), from: from?.name, to: to?.name };
    return { holder: holderOf(spec.object), ...difference };
  });
}

/** The same steps in another order have no patch of their own to name. */
function orderCauses(templates: Both<ExpandedTemplate>, spec: ClassSpec): Cause[] {
  const [from, to] = templates.map(({ steps }) => steps.map(({ effect }) => effect).filter(Boolean));
  return sameJson(from, to) ? [] : [{ holder: holderOf(spec.object), path: FieldPath.of("spec", "patches"), from, to }];
}

/** The steps that do what the other side's do not. */
function changedSteps([old, now]: Both<ExpandedTemplate>): Step[] {
  const idOf = ({ effect }: Step): string => canonicalJson(effect);
  const notIn = (other: ExpandedTemplate): ((step: Step) => boolean) => {
    const ids = new Set(other.steps.map(idOf));
    return (step) => step.effect !== undefined && !ids.has(idOf(step));
  };
  return [...now.steps.filter(notIn(old)), ...old.steps.filter(notIn(now))];
}

/** Puts the variables, patches and references behind a roll in front of the values that they change. */
function withOrigin(roll: Roll, states: Both<Expandable>, templates: Both<ExpandedTemplate>): Roll {
  const isRelevant = ({ keys }: Step): boolean =>
    roll.causes.length === 0 || roll.causes.some(({ path }) => overlaps(keys, path.segments));
  const changed = changedSteps(templates);
  const names = [...new Set(changed.flatMap((step) => (isRelevant(step) ? step.patch.name : [])))];
  const steps = templates.flatMap((each) => each.steps).filter((step) => names.includes(step.patch.name));
  const reads = steps.filter(isRelevant).flatMap((step) => step.reads);
  const [oldSpec, spec] = states.map(({ topology }) => topology.spec);
  const moves = moveCauses(states);
  const [{ reference: from }, { reference: to }] = templates;
  const references = (["name", "kind", "apiVersion"] as const).flatMap((key) => [
    ...differences(from[key], to[key], to.path.child(key)),
  ]);
  const inClass =
    oldSpec && spec && moves.length === 0
      ? [
          ...references.map((each) => ({ ...each, holder: holderOf(spec.object) })),
          ...patchCauses(names, oldSpec, spec),
          ...(changed.length === 0 ? orderCauses(templates, spec) : []),
        ]
      : [];
  const variables = variableCauses(states, (path) => reads.some((read) => overlaps(read, path)));
  const through = names.length > 0 ? [`through the ${names.length > 1 ? "patches" : "patch"} ${showAll(names)}`] : [];
  return {
    ...roll,
    causes: [...moves, ...variables, ...inClass, ...roll.causes],
    remarks: [...through, ...(roll.remarks ?? [])],
  };
}

function heldBy(template: KubeObject, roll: Roll): Roll {
  return { ...roll, causes: roll.causes.map((cause) => ({ ...cause, holder: holderOf(template) })) };
}

function contentRolls([old, now]: Both<PoolState>, from: KubeObject, to: KubeObject, context: Context): Roll[] {
  if (from.kind === to.kind && from.apiVersion === to.apiVersion && sameJson(from.spec, to.spec)) return [];
  if ([from, to].every((each) => isOfResource(each, kubeadmControlPlaneTemplates))) {
    const settingsOf = (template: KubeObject, { pool, topology }: PoolState): Settings => ({
      ...readTemplateSettings(template),
      size: pool.size,
      version: topology.version,
    });
    return controlPlaneRolls(settingsOf(from, old), settingsOf(to, now)).map((roll) => heldBy(to, roll));
  }
  const [before, after] = [comparableTemplate(from, context), comparableTemplate(to, context)];
  const causes = [
    ...differences(from.kind, to.kind, after.path.child("template")),
    ...configChanges(before.value, after.value, after.path),
  ];
  const doubts = to.kind.endsWith("ControlPlaneTemplate")
    ? [`plan does not know which settings of a ${show(to.kind)} replace machines`]
    : [];
  if (causes.length === 0) return [heldBy(to, emptyValueRoll(from, to, context))];
  const remarks = [...remarksOnOrder(before.value, after.value), ...remarksOnKey(from, to)];
  return [heldBy(to, { causes, doubts, remarks })];
}

/** The topology's own time comes first, and then the template's. A patch can only set one that neither has. */
function templateTimeRolls(states: Both<PoolState>, templates: Both<ExpandedTemplate>): Roll[] {
  const { object } = templates[1];
  if (!object || !isOfResource(object, kubeadmControlPlaneTemplates) || states[1].pool.rolloutAfter.value) return [];
  const timeIn = ({ source, object }: ExpandedTemplate): string | undefined =>
    [source, object].map((each) => each && rolloutTimeIn(specInTemplate(each)).value).find(Boolean);
  const { path } = rolloutTimeIn(specInTemplate(object));
  const from = states[0].pool.rolloutAfter.value ?? timeIn(templates[0]);
  return [heldBy(object, rolloutTimeRoll({ path, value: from }, { path, value: timeIn(templates[1]) }))];
}

/** Why the content of a template, at the places of these causes, is not known. */
function doubtsAbout({ reference, object, steps }: ExpandedTemplate, causes: readonly Cause[]): string[] {
  const name = describeReference(reference);
  if (!object) return [`the template ${name} was not found; pass it with --data or --kubeconfig`];
  const open = steps.filter(({ problem }) => problem);
  const isOpen = ({ path }: Cause): boolean => open.some(({ keys }) => overlaps(keys, path.segments));
  return [
    ...(object.apiVersion === reference.apiVersion ? [] : [`the class reads ${name} in another API version`]),
    // A patch that surely fails stops the controller, whichever field it is for.
    ...(causes.every(isOpen) ? open : open.filter(({ problem }) => problem?.isCertain)).map(
      ({ patch, problem }) => `plan cannot apply the patch ${show(patch.name)}: ${problem?.reason ?? ""}`,
    ),
  ];
}

/** What stands for the parts of a template that we cannot compute. */
function unknownPartsOf({ reference: { kind, name, apiVersion }, object, steps }: ExpandedTemplate): unknown {
  const effects = steps.flatMap(({ effect, problem }) =>
    effect !== undefined && (!object || problem) ? [effect] : [],
  );
  return [object ? undefined : [kind, name, apiVersion], effects];
}

function templateRolls(states: Both<Expandable>, slot: "template" | "machineTemplate", context: Context): Roll[] {
  const [old, now] = states.map(({ topology, pool: { part }, variables }) => {
    const { spec } = topology;
    const { inClass } = part;
    const reference = inClass && templateIn(inClass[slot]);
    return spec && reference && expandTemplate(reference, topology.template(reference), { spec, inClass, variables });
  });
  if (!old || !now) return [];
  const known = old.object && now.object ? contentRolls(states, old.object, now.object, context) : [];
  const rolls = [...known, ...templateTimeRolls(states, [old, now])].filter(({ causes }) => causes.length > 0);
  if (rolls.length === 0 && !sameJson(unknownPartsOf(old), unknownPartsOf(now))) rolls.push({ causes: [] });
  return rolls.map((roll) => {
    const doubts = [...(roll.doubts ?? []), ...[now, old].flatMap((each) => doubtsAbout(each, roll.causes))];
    return withOrigin({ ...roll, doubts }, states, [old, now]);
  });
}

/** Without the class, any variable and the network may reach any template. */
function rollWithoutClass(states: Both<Expandable>, { topology: { cluster, spec }, pool }: PoolState): Roll {
  const isRead = ([name, , field]: readonly Segment[]): boolean => name !== "builtin" || field === "network";
  const doubt = spec
    ? `the ClusterClass has no class ${show(pool.part.entry.value?.class)} for this pool`
    : `the ClusterClass ${show(classKeyOf(cluster)[1])} was not found; pass it and its templates with --data or --kubeconfig`;
  return { causes: [...moveCauses(states), ...variableCauses(states, isRead)], doubts: [doubt] };
}

function rollsWith(states: Both<Expandable>, context: Context): Roll[] {
  const blind = states.findLast(({ pool }) => !pool.part.inClass);
  if (blind) return [rollWithoutClass(states, blind)];
  return (["machineTemplate", "template"] as const).flatMap((slot) => templateRolls(states, slot, context));
}

/** The reasons to roll that lie in a pool's templates. */
export function patchedRolls(old: PoolState, now: PoolState, context: Context): Roll[] {
  const [oldSpec, spec] = [old.topology.spec, now.topology.spec];
  const earlier = { ...old, variables: variablesOf(old.pool.part, oldSpec) };
  const rollsFor = (variables: JsonObject): Roll[] =>
    rollsWith([earlier, { ...now, variables }], context).filter(({ causes }) => causes.length > 0);
  const fresh = variablesOf(now.pool.part, spec);
  const rolls = rollsFor(fresh);
  if (!oldSpec || !spec || oldSpec === spec) return rolls;
  const unedited = keptVariablesOf(now.pool.part, spec, oldSpec).filter(([name, value]) =>
    sameJson(value, childOf(earlier.variables, name)),
  );
  const kept = variablesOf(now.pool.part, spec, unedited);
  if (sameJson(kept, fresh)) return rolls;
  const others = rollsFor(kept);
  if (rolls.length > 0 && others.length > 0) return rolls;
  return [...rolls, ...others].map((roll) => ({ ...roll, doubts: [...(roll.doubts ?? []), STORED_DEFAULT] }));
}
