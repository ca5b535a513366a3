// Flux Operator makes the two objects of a bootstrap from a FluxInstance's `sync`, and takes over those that exist.
import { childOf, stringAt } from "../../engine/json.js";
import { groupOf, nameOf, type KubeObject } from "../../engine/kube-object.js";
import type { Manifest } from "../../input/manifest.js";
import { patched } from "../kustomize/patched.js";
import { locatedAt, locatedItems, locatedWith, type Located } from "../located.js";
import { RenderError } from "../render.js";
import { readRendered } from "../rendered.js";
import type { Doubt, TreeSetting } from "../source.js";
import { locatedManifest } from "./cluster-objects.js";
import { isThisRepository, nameInRepository, specText } from "./deployer.js";

const SYNC_KIND = /Kustomization|Repository|Bucket/;
const BAD_PATCHES =
  'kustomize cannot apply the patches of this FluxInstance to the objects of its "sync"; mend them, or check them yourself and exempt "input/unread"';

export function isFluxInstance({ apiVersion, kind }: KubeObject): boolean {
  return kind === "FluxInstance" && groupOf(apiVersion) === "fluxcd.controlplane.io";
}

function fluxNamespaceOf(object: unknown): string {
  return stringAt(object, ["metadata", "namespace"]) ?? "flux-system";
}

export function isSameFluxObject(one: KubeObject, other: KubeObject): boolean {
  return one.kind === other.kind && nameOf(one) === nameOf(other) && fluxNamespaceOf(one) === fluxNamespaceOf(other);
}

/** With all fields that a patch may replace. */
function syncObjects(instance: Located): object[] {
  const namespace = fluxNamespaceOf(instance.value);
  const [kind, url, ref, path, pullSecret, provider, interval = "1m", name = namespace] = [
    "kind",
    "url",
    "ref",
    "path",
    "pullSecret",
    "provider",
    "interval",
    "name",
  ].map((key) => specText(instance, "sync", key));
  const metadata = { name, namespace };
  const address =
    kind === "Bucket"
      ? { endpoint: url, bucketName: ref }
      : { url, ref: kind === "GitRepository" ? { name: ref } : { tag: ref } };
  const access = { secretRef: pullSecret && { name: pullSecret }, provider };
  return [
    { apiVersion: "source.toolkit.fluxcd.io/v1", kind, metadata, spec: { interval, ...address, ...access } },
    {
      apiVersion: "kustomize.toolkit.fluxcd.io/v1",
      kind: "Kustomization",
      metadata,
      spec: { interval: "10m0s", path, prune: true, sourceRef: { kind, name } },
    },
  ];
}

/** Most patches are for the controllers, and kustomize refuses one without a target if its object is missing. */
function mayPatchSync(entry: Located, { tree }: TreeSetting): boolean {
  const target = childOf(entry.value, "target");
  const selectors = target ? [target] : tree.documentsIn(locatedAt(entry, "patch")).map(({ value }) => value);
  return selectors.some((each) => SYNC_KIND.test(stringAt(each, ["kind"]) ?? "Kustomization"));
}

/** An instance may be for a cluster that another repository fills, though its source is named `flux-system` too. */
function syncsFromHere(instance: Located, setting: TreeSetting): boolean {
  const path = specText(instance, "sync", "path");
  if (path === undefined) return false;
  const folder = nameInRepository(path, setting) ?? setting.tree.root;
  const isSubfolder = folder !== setting.tree.root && setting.tree.typeOf(folder) === "folder";
  return isSubfolder || isThisRepository(specText(instance, "sync", "url"), setting);
}

/** The source and the Kustomization that the operator makes for an instance. */
export async function generatedBy(
  manifest: Manifest,
  setting: TreeSetting,
): Promise<{ manifests: Manifest[]; doubts: Doubt[] }> {
  const instance = locatedManifest(manifest);
  const documents = (syncsFromHere(instance, setting) ? syncObjects(instance) : []).map((object) => ({
    text: `${JSON.stringify(object)}\n`,
    file: manifest.file,
    positionOf: () => instance.positionOf(["spec", "sync"]),
  }));
  const patches = locatedItems(instance, "spec", "kustomize", "patches").filter((each) => mayPatchSync(each, setting));
  const about = locatedWith(patches, instance);
  try {
    const output = documents.length > 0 && patches.length > 0 ? await patched(documents, about, setting) : documents;
    return { manifests: readRendered(output, undefined).manifests, doubts: [] };
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    return {
      manifests: readRendered(documents, undefined).manifests,
      doubts: [{ about, reason: BAD_PATCHES, sign: true }],
    };
  }
}
