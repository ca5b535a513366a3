// Applies a Flux object's list of patches to documents that no file holds.
import { stringAt } from "../../engine/json.js";
import type { Located } from "../located.js";
import { readRendered, type RenderedDocument } from "../rendered.js";
import type { TreeSetting } from "../source.js";
import { kustomizeDocuments } from "./build.js";
import { Kustomization } from "./kustomization.js";
import { trailFrom } from "./trails.js";

export async function patched(
  documents: RenderedDocument[],
  patches: Located,
  setting: TreeSetting,
): Promise<RenderedDocument[]> {
  const { tree, renderer } = setting;
  // Flux takes only these fields, so a patch cannot name a file.
  const inline = (patches.value as unknown[]).map((each) => ({
    patch: stringAt(each, ["patch"]),
    target: (each as { target?: unknown } | null)?.target,
  }));
  const stage = new Map([
    ["kustomization.yaml", JSON.stringify({ resources: ["objects.yaml"], patches: inline })],
    ["objects.yaml", documents.map(({ text }) => text).join("---\n")],
  ]);
  const given = (): Located[] =>
    readRendered(documents, undefined).manifests.map(({ object, positionOf }) => ({ value: object, positionOf }));
  const kustomization = Kustomization.generated(tree.root, [], patches, tree).with({ patches });
  const output = await renderer.run("kustomize", (folder) => [folder], stage);
  return kustomizeDocuments(output, kustomization, patches.positionOf([]).file, () => given().map(trailFrom));
}
