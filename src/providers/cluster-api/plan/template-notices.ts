// Edits and deletions of templates and classes that replace no machine, or none that we know of.
import { sameJson } from "../../../engine/json.js";
import { isOfResource, nameOf, namespaceOf, referenceTo, type KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { showAll } from "../../../engine/wording.js";
import type { Plan } from "../../../plan/outcome.js";
import { isGenerated } from "../annotations.js";
import { clusterClasses, clusters } from "../resources.js";
import { classKeyOf } from "../server/classes.js";
import { isEditedIn } from "./class-edits.js";
import { isBootstrapTemplate, isMachineTemplate, isTemplate } from "./kinds.js";
import type { Objects, States } from "./objects.js";
import { templatesUsedBy } from "./stored-kinds.js";
import { comparableTemplate, templateChanges, type Context } from "./templates.js";
import { classStatesOf, hasTopology } from "./topology.js";

const NO_CLUSTER =
  "the class or one of its templates changes, but no Cluster that uses it was found; pass the Clusters with --data or --kubeconfig";
const MAY_BE_IN_CLASS =
  "it changes, and may belong to a ClusterClass that was not found or is in another namespace; pass the class with --data or --kubeconfig";
const ROTATE = "to roll the machines, copy it to a new name and change the reference";

/** For each template and class, the objects that use it after the change. */
function usersIn(objects: Objects): Map<States, KubeObject[]> {
  const users = new Map<States, KubeObject[]>();
  for (const { object } of objects.all) {
    if (!object || isGenerated(object)) continue;
    const references = templatesUsedBy(object);
    const used = references.map((reference) => objects.find(reference, namespaceOf(object)));
    if (isOfResource(object, clusters)) used.push(classStatesOf(object, objects));
    for (const each of new Set(used)) if (each && !users.get(each)?.push(object)) users.set(each, [object]);
  }
  return users;
}

function messageFor(states: States, users: readonly KubeObject[], context: Context): string | undefined {
  const { object, oldObject } = states;
  if (!object) {
    if (users.length === 0 || isOfResource(states.subject, clusterClasses)) return undefined;
    return "it is deleted but still in use: existing machines stay, but none can be created or replaced, and a control plane stops scaling and repairing";
  }
  const isOnlyInClasses = users.length > 0 && users.every((user) => isOfResource(user, clusterClasses));
  if (!oldObject || isOnlyInClasses || !(isMachineTemplate(object) || isBootstrapTemplate(object))) return undefined;
  if (templateChanges(oldObject, object, context).length === 0) return undefined;
  return isMachineTemplate(object)
    ? `an edit under the same name replaces no machine outside a ClusterClass, and most infrastructure providers refuse it; ${ROTATE}`
    : `an edit under the same name reaches only machines that are created later, unless a ClusterClass uses the template; ${ROTATE}`;
}

/** The namespaces of the classes that are not at hand, and the templates that a class names in vain. */
const gapsIn = memoize((objects: Objects) => {
  const [namespaces, templates] = [new Set<string>(), new Set<string>()];
  for (const { object } of objects.ofKind(clusters))
    if (object && hasTopology(object) && !classStatesOf(object, objects)) namespaces.add(classKeyOf(object)[0]);
  for (const { subject } of objects.ofKind(clusterClasses)) {
    for (const reference of templatesUsedBy(subject))
      if (!objects.find(reference, namespaceOf(subject))) templates.add(`${reference.kind} ${reference.name}`);
  }
  return { namespaces, templates };
});

/** For a template that nothing at hand uses. */
function mayRollThroughClass({ object, oldObject }: States, context: Context): boolean {
  if (!object || !oldObject || object === oldObject || !isTemplate(object) || isGenerated(object)) return false;
  const { namespaces, templates } = gapsIn(context.objects);
  const mayBeUsed = namespaces.has(namespaceOf(object)) || templates.has(`${object.kind} ${nameOf(object)}`);
  return (
    mayBeUsed && !sameJson(comparableTemplate(oldObject, context).value, comparableTemplate(object, context).value)
  );
}

function whyUnplanned(states: States, users: readonly KubeObject[], context: Context): string | undefined {
  if (!isOfResource(states.subject, clusterClasses))
    return users.length === 0 && mayRollThroughClass(states, context) ? MAY_BE_IN_CLASS : undefined;
  if (users.length === 0) return isEditedIn(context)(states) ? NO_CLUSTER : undefined;
  return states.object ? undefined : `it is deleted, but is still the class of ${showAll(users.map(nameOf))}`;
}

export function addTemplateNotices(plan: Plan, context: Context): void {
  const allUsers = usersIn(context.objects);
  for (const states of context.objects.all) {
    const users = allUsers.get(states) ?? [];
    const reason = whyUnplanned(states, users, context);
    if (reason) plan.unplanned.push({ object: referenceTo(states.subject), reason });
    const message = reason || isGenerated(states.subject) ? undefined : messageFor(states, users, context);
    if (!message) continue;
    const affected = users.map((user) => ({ object: referenceTo(user) }));
    plan.notices.push({ object: referenceTo(states.subject), message, ...(affected.length > 0 && { affected }) });
  }
}
