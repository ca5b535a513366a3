// Follows each object from its file through the overlays, to learn which patches may have touched it.
import { basename, join } from "node:path";
import { childOf, isList, stringAt } from "../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../engine/kube-object.js";
import { parseLabelSelector, type LabelSelector } from "../../engine/label-selector.js";
import type { Position } from "../../input/source.js";
import { Kustomization, type Patch } from "./kustomization.js";
import { locatedAt, locatedItems, locatedWith, placedAt, type Located } from "../located.js";
import type { Tree } from "../tree.js";

/** A value that a file or a patch puts into an object. Null removes what was there. */
export interface Layer extends Located {
  /** The parts of a JSON pointer. */
  readonly at: readonly string[];
  /** Of its patch's target. A trail does not follow labels, so only the rendered object can be tested. */
  readonly selector?: LabelSelector | undefined;
}

export interface Trail {
  readonly kind: string | undefined;
  /** Every name that it has had, the latest last. A patch may use any of them. */
  readonly names: string[];
  readonly namespaces: string[];
  /** The object's own file first. */
  readonly layers: Layer[];
}

export function trailFrom({ value, positionOf }: Located): Trail {
  return {
    kind: stringAt(value, ["kind"]),
    names: [stringAt(value, ["metadata", "name"]) ?? ""],
    namespaces: [stringAt(value, ["metadata", "namespace"]) ?? "default"],
    layers: [{ at: [], value, positionOf }],
  };
}

function trailsAt(name: string, tree: Tree, ofParent: Trail[] = []): Trail[] {
  const kustomization = Kustomization.in(name, tree);
  if (kustomization) return trailsOf(kustomization, ofParent);
  const objects = tree
    .documents(name)
    .flatMap((document) => (isList(childOf(document.value, "items")) ? locatedItems(document, "items") : document));
  return [...ofParent, ...objects.map(trailFrom)];
}

function matchesAny(pattern: string | undefined, texts: readonly (string | undefined)[]): boolean {
  if (!pattern || texts.includes(pattern)) return true;
  try {
    return texts.some((text) => new RegExp(`^(?:${pattern})$`).test(text ?? ""));
  } catch {
    // Go has syntax that JavaScript lacks. A patch counts only for values that the object really has, so this is safe.
    return true;
  }
}

/** Selectors by label and annotation are taken to match, for the same reason. */
function isTarget({ body: { value }, target }: Patch, { kind, names, namespaces }: Trail): boolean {
  const selector = target ?? { ...(childOf(value, "metadata") as object), kind: childOf(value, "kind") };
  return Object.entries({ kind: [kind], name: names, namespace: namespaces }).every(([key, texts]) =>
    matchesAny(stringAt(selector, [key]), texts),
  );
}

function layersOf({ body, mayRename }: Patch): Layer[] {
  if (!isList(body.value)) {
    const name = { ...locatedAt(body, "metadata", "name"), at: ["metadata", "name"] };
    return [{ ...body, at: [] }, ...(mayRename ? [name] : [])];
  }
  return locatedItems(body).flatMap((operation) => {
    const pointer = stringAt(operation.value, ["path"]) ?? "";
    const at = pointer
      .split("/")
      .slice(1)
      .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
    const type = childOf(operation.value, "op");
    if (type === "remove") return { ...locatedAt(operation, "path"), value: null, at };
    return type === "add" || type === "replace" ? { ...locatedAt(operation, "value"), at } : [];
  });
}

function addLayer(trail: Trail, layer: Layer): void {
  trail.layers.push(layer);
  if (typeof layer.value !== "string") return;
  if (layer.at.join("/") === "metadata/name") trail.names.push(layer.value);
  if (layer.at.join("/") === "metadata/namespace") trail.namespaces.push(layer.value);
}

function addPatches(patches: readonly Patch[], trails: readonly Trail[]): void {
  for (const patch of patches) {
    const selector = parseLabelSelector(stringAt(patch.target, ["labelSelector"]) ?? "");
    const layers = layersOf(patch).map((layer) => ({ ...layer, selector }));
    for (const trail of trails.filter((each) => isTarget(patch, each)))
      for (const layer of layers) addLayer(trail, layer);
  }
}

/** A `configMapGenerator` entry, as the ConfigMap that it makes. Flux takes variables and values from those. */
function generatedBy(entry: Located, { folder, tree }: Kustomization): Trail {
  const data = new Map<string, Located>();
  const lineAt = (text: string, origin: () => Position): void => {
    const [, key = "", value] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
    data.set(key, { value, positionOf: origin });
  };
  for (const literal of locatedItems(entry, "literals")) lineAt(String(literal.value), () => literal.positionOf([]));
  for (const { value } of locatedItems(entry, "envs")) {
    const source = tree.text(join(folder, String(value)));
    source?.text.split(/\r?\n/).forEach((line, index) => {
      lineAt(line, () => source.startOfLine(index + 1));
    });
  }
  for (const { value } of locatedItems(entry, "files")) {
    const [path = "", key = basename(path)] = String(value).split("=").reverse();
    data.set(key, { value: tree.text(join(folder, path))?.text, positionOf: () => tree.startOf(join(folder, path)) });
  }
  const parts = { kind: placedAt(entry, "ConfigMap"), metadata: entry, data: locatedWith(data, entry) };
  return trailFrom(locatedWith(new Map(Object.entries(parts)), entry));
}

function addGenerated(kustomization: Kustomization, trails: Trail[]): void {
  for (const entry of locatedItems(kustomization.content, "configMapGenerator")) {
    const own = generatedBy(entry, kustomization);
    const merged = trails.find(({ kind, names }) => kind === own.kind && names[0] === own.names[0]);
    if (merged && childOf(entry.value, "behavior")) merged.layers.push(...own.layers);
    else trails.push(own);
  }
}

/** In kustomize's own order. A component changes the objects that its parent has so far. */
export function trailsOf(kustomization: Kustomization, ofParent: Trail[] = []): Trail[] {
  const { tree } = kustomization;
  let trails = [...ofParent, ...kustomization.namesIn("resources", "bases").flatMap((each) => trailsAt(each, tree))];
  addGenerated(kustomization, trails);
  for (const component of kustomization.namesIn("components")) trails = trailsAt(component, tree, trails);
  addPatches([...kustomization.patchesIn("patchesStrategicMerge"), ...kustomization.patchesIn("patches")], trails);
  const namespace = locatedAt(kustomization.content, "namespace");
  const [prefix = "", suffix = ""] = ["namePrefix", "nameSuffix"].map((key) =>
    stringAt(kustomization.content.value, [key]),
  );
  for (const trail of trails) {
    if (namespace.value) addLayer(trail, { ...namespace, at: ["metadata", "namespace"] });
    if (prefix || suffix) trail.names.push(`${prefix}${trail.names.at(-1) ?? ""}${suffix}`);
  }
  addPatches(kustomization.patchesIn("patchesJson6902"), trails);
  return trails;
}

/** A generated ConfigMap's name ends in a hash of its content. */
export function withoutNameHash(name: string): string {
  return name.replace(/-\w{10}$/, "");
}

/** The trail that ends in this object. If we lost its name on the way, only the object's own file may be known. */
export function trailOf(object: KubeObject, trails: readonly Trail[]): Trail | undefined {
  const ofKind = trails.filter(({ kind }) => kind === object.kind);
  const ownNames = [nameOf(object), object.kind === "ConfigMap" && withoutNameHash(nameOf(object))];
  const named = ofKind.filter(({ names }) => ownNames.includes(names.at(-1) ?? ""));
  const [first, ...others] = ofKind;
  const found = named.find(({ namespaces }) => namespaces.at(-1) === namespaceOf(object)) ?? named[0];
  if (found ?? others.length === 0) return found ?? first;
  const isOneObject = others.every(({ layers }) => layers[0]?.value === first?.layers[0]?.value);
  return first && isOneObject ? { ...first, layers: first.layers.slice(0, 1) } : undefined;
}
