// Whether a change to a ClusterClass or to its templates can reach the machines of any Cluster.
import { sameJson } from "../../../engine/json.js";
import { namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { metadataOf } from "../groups.js";
import { clusterClassKind } from "../server/kinds.js";
import { classSpecOf, templatesOfPart } from "../topology/cluster-class.js";
import { servedAs } from "../topology/served-template.js";
import { strategyOf } from "./deployment.js";
import type { States } from "./objects.js";
import { readable } from "./readable.js";
import { templatesUsedBy } from "./stored-kinds.js";
import { comparableMetadata, comparableTemplate, emptyValueRoll, type Context } from "./templates.js";
import { after, before, zonesOf, type Side } from "./topology.js";

/** The same in both API versions. Health checks, timeouts and the like reach machines in place, and are left out. */
function contentOf(clusterClass: KubeObject, side: Side, context: Context): unknown {
  const { parts, variables, patches } = classSpecOf(readable(clusterClassKind, clusterClass));
  const contentOfParts = parts.map((part) => ({
    name: [part.role, part.name],
    metadata: comparableMetadata(metadataOf(part.group).value),
    failureDomains: zonesOf(part),
    strategy: strategyOf(part.group).value,
    templates: templatesOfPart(part).map((reference) => {
      const template = side(context.objects.find(reference, namespaceOf(clusterClass)));
      const { apiVersion, kind, name } = reference;
      return [apiVersion, kind, name, template && comparableTemplate(servedAs(template, apiVersion), context).value];
    }),
  }));
  const schemas = Array.from(variables, ([name, { isRequired, schema }]) => [name, [isRequired, schema]] as const);
  return [contentOfParts, Object.fromEntries(schemas), patches.map(({ content }) => content)];
}

function changesEmptyValues(clusterClass: KubeObject, context: Context): boolean {
  return templatesUsedBy(clusterClass).some((reference) => {
    const { object, oldObject } = context.objects.find(reference, namespaceOf(clusterClass)) ?? {};
    return object && oldObject && emptyValueRoll(oldObject, object, context).causes.length > 0;
  });
}

/** Many Clusters share a class, so it is compared once. */
export const isEditedIn: (context: Context) => (clusterClass: States) => boolean = memoize((context: Context) =>
  memoize(({ object, oldObject = object }: States) => {
    if (!object || !oldObject) return false;
    const isSame = sameJson(contentOf(oldObject, before, context), contentOf(object, after, context));
    return !isSame || changesEmptyValues(object, context);
  }),
);
