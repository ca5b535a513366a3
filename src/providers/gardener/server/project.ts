import type { Index } from "../../../engine/inventory.js";
import { stringAt } from "../../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { projects } from "../resources.js";
import type { WholeShootView } from "./kind.js";

const projectsByNamespace: Index = {
  resource: projects,
  keysOf: (project) => [stringAt(project, ["spec", "namespace"]) ?? `garden-${nameOf(project)}`],
};

export function projectAtHand({ object, circumstances }: WholeShootView): KubeObject | undefined {
  return circumstances.inventory.find(projectsByNamespace, namespaceOf(object))[0];
}

/** Without a Project, its name is guessed from the namespace `garden` or `garden-NAME`. */
export function projectOf(shoot: WholeShootView): { name: string; isGuess: boolean } | undefined {
  const found = projectAtHand(shoot);
  const name = found ? nameOf(found) : /^(?:garden-(?=.)|(?=garden$))(.+)/.exec(namespaceOf(shoot.object))?.[1];
  return name === undefined ? undefined : { name, isGuess: !found };
}
