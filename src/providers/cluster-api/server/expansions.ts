// The templates of a Cluster's topology after its class's patches, for the rules that no webhook has.
import type { Inventory } from "../../../engine/inventory.js";
import { isOfResource, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import type * as Api from "../generated/types.js";
import { classSpecOf, templatesOfPart, type ClassSpec, type TemplateReference } from "../topology/cluster-class.js";
import { expandTemplate, type ExpandedTemplate } from "../topology/expand.js";
import { keptVariablesOf, partsOf, variablesOf, type Part } from "../topology/parts.js";
import { KUBEADM_TEMPLATES } from "../topology/served-template.js";
import type { Checked } from "./classes.js";
import { variableMisfits } from "./variables.js";

export interface PartTemplate extends ExpandedTemplate {
  readonly part: Part;
}

/** Only kubeadm's templates are looked up. With `oldSpec`, the Cluster has stored the defaults of that class. */
export function* expansionsOf(
  cluster: Checked<Api.Cluster>,
  clusterClass: Checked<Api.ClusterClass>,
  inventory: Inventory,
  isWanted: (reference: TemplateReference) => boolean = () => true,
  oldSpec?: ClassSpec,
): Generator<PartTemplate> {
  // A wrong variable has its own finding, and the patches never see it.
  if (!variableMisfits(cluster, clusterClass).next().done) return;
  const spec = classSpecOf(clusterClass.object);
  const find = (reference: TemplateReference): KubeObject | undefined => {
    const resource = KUBEADM_TEMPLATES.find((each) => isOfResource({ ...reference }, each));
    return resource && inventory.get(resource, namespaceOf(spec.object), reference.name);
  };
  for (const part of partsOf(cluster.object, spec, find)) {
    const { inClass } = part;
    const references = inClass ? templatesOfPart(inClass).filter(isWanted) : [];
    if (!inClass || references.length === 0) continue;
    const expansion = { spec, inClass, variables: variablesOf(part, spec, keptVariablesOf(part, spec, oldSpec)) };
    for (const reference of references) yield { ...expandTemplate(reference, find(reference), expansion), part };
  }
}
