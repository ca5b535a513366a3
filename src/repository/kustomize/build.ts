import { join } from "node:path";
import { isObject, stringAt } from "../../engine/json.js";
import type { KubeObject } from "../../engine/kube-object.js";
import { lazy, memoize } from "../../engine/memoize.js";
import { placedAt } from "../located.js";
import { digestOf } from "../render.js";
import { DOCUMENT_START, readRendered, type RenderedDocument } from "../rendered.js";
import { HOW_TO_SETTLE, signOf } from "../sign.js";
import type { Build, Doubt, ForeseenObject, TreeSetting } from "../source.js";
import { shownName } from "../tree.js";
import { KustomizeInputs } from "./inputs.js";
import type { Kustomization } from "./kustomization.js";
import { positionInTrail } from "./origin.js";
import { trailOf, trailsOf, type Trail } from "./trails.js";

/** The ways to rename an object that a trail does not follow. kustomize takes a key in any case. */
const UNTRACED =
  /\b(?:replacements|transformers|configurations|vars|(?:label|annotation)Selector)["']?:|\bop["']?: *["']?(?:copy|move)/i;

function foresee(kustomization: Kustomization, inputs: KustomizeInputs): ForeseenObject[] | undefined {
  const trails = inputs.mentions(UNTRACED) ? undefined : trailsOf(kustomization);
  const replacesMetadata = ({ layers }: Trail): boolean => layers.some(({ at }) => at.join("/") === "metadata");
  if (!trails || trails.some(replacesMetadata)) return undefined;
  return trails.map(({ kind, names, namespaces }) => ({ kind, name: names.at(-1), namespace: namespaces.at(-1) }));
}

/** The output of a kustomization. `given` are the objects that it gets from elsewhere than its resources. */
export function kustomizeDocuments(
  output: string,
  kustomization: Kustomization,
  file: string,
  given: () => Trail[] = () => [],
): RenderedDocument[] {
  const trails = lazy(() => trailsOf(kustomization, given()));
  const trailFor = memoize((object: KubeObject) => trailOf(object, trails()));
  const positionOf: RenderedDocument["positionOf"] = (object, path) => {
    const trail = trailFor(object);
    return (trail && positionInTrail(trail, object, path)) ?? kustomization.content.positionOf([]);
  };
  return output.split(DOCUMENT_START).map((text) => ({ text, file, positionOf }));
}

/** The remote objects change with their address, and with every patch and setting of the build. */
function remoteDoubts(top: Kustomization, inputs: KustomizeInputs): Doubt[] {
  const { tree } = top;
  const settingsOf = ({ content: { value } }: Kustomization): unknown => isObject(value) && { ...value, resources: [] };
  return inputs.remoteParts.map(({ kustomization, entries }) => {
    const patches = [...inputs.patchFiles].map((name) => tree.text(name)?.text);
    const value = [entries, inputs.kustomizations.map(settingsOf), patches];
    const namespace = [top, kustomization].map(({ content }) => stringAt(content.value, ["namespace"])).find(Boolean);
    return {
      about: placedAt(kustomization.content, value),
      reason: `a remote base or chart of this kustomization was not read; ${HOW_TO_SETTLE}`,
      sign: signOf({ namespace, names: entries.filter((entry) => typeof entry === "string"), values: value }),
    };
  });
}

/** With `mayLeaveFolder`, a kustomization can name any file of the repository, as it can under Flux. */
export function kustomizeBuild(kustomization: Kustomization, setting: TreeSetting, mayLeaveFolder = false): Build {
  const { tree, renderer } = setting;
  const inputs = new KustomizeInputs(kustomization);
  const isUnrestricted = mayLeaveFolder && inputs.leavesFolder && !inputs.hasBuiltPlugins;
  const args = (stage: string): string[] => [
    join(stage, tree.fromRoot(kustomization.folder)),
    ...(isUnrestricted ? ["--load-restrictor=LoadRestrictionsNone"] : []),
  ];
  return {
    inputs: inputs.names,
    lacks: inputs.lacks,
    doubts: remoteDoubts(kustomization, inputs),
    mentions: inputs.mentions,
    digest: () => digestOf(args(""), inputs.stage),
    foresee: () => foresee(kustomization, inputs),
    async read(filler) {
      const output = await renderer.run("kustomize", args, inputs.stage);
      const file = tree.typeOf(kustomization.file) ? kustomization.file : kustomization.folder;
      return readRendered(kustomizeDocuments(output, kustomization, shownName(file)), filler);
    },
  };
}
