// Edits and deletions of templates and classes that replace no machine, or none that we know of.
import { isOfResource, nameOf, namespaceOf, referenceTo, type KubeObject } from "../../../engine/kube-object.js";
import { showAll } from "../../../engine/wording.js";
import type { Plan } from "../../../plan/outcome.js";
import { isGenerated } from "../annotations.js";
import { clusterClasses, clusters } from "../resources.js";
import { isEditedIn } from "./class-edits.js";
import { isBootstrapTemplate, isMachineTemplate } from "./kinds.js";
import type { Objects, States } from "./objects.js";
import { templatesUsedBy } from "./stored-kinds.js";
import { templateChanges, type Context } from "./templates.js";
import { classStatesOf } from "./topology.js";

const NO_CLUSTER =
  "the class or one of its templates changes, but no Cluster that uses it was found; pass the Clusters with --data or --kubeconfig";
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
    ? `an edit under the same name replaces no machine, and most infrastructure providers refuse it; ${ROTATE}`
    : `an edit under the same name reaches only machines that are created later; ${ROTATE}`;
}

function whyUnplanned(states: States, users: readonly KubeObject[], context: Context): string | undefined {
  if (!isOfResource(states.subject, clusterClasses)) return undefined;
  if (users.length === 0) return isEditedIn(context)(states) ? NO_CLUSTER : undefined;
  return states.object ? undefined : `it is deleted, but is still the class of ${showAll(users.map(nameOf))}`;
}

export function addTemplateNotices(plan: Plan, context: Context): void {
  const allUsers = usersIn(context.objects);
  for (const states of context.objects.all) {
    const users = allUsers.get(states) ?? [];
    const reason = whyUnplanned(states, users, context);
    if (reason) plan.unplanned.push({ object: referenceTo(states.subject), reason });
    const message = isGenerated(states.subject) ? undefined : messageFor(states, users, context);
    if (!message) continue;
    const affected = users.map((user) => ({ object: referenceTo(user) }));
    plan.notices.push({ object: referenceTo(states.subject), message, ...(affected.length > 0 && { affected }) });
  }
}
