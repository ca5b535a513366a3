// What Flux's Kustomizations and HelmReleases have in common.
import { childOf, isObject, stringAt, valueAt } from "../../engine/json.js";
import type { Manifest } from "../../input/manifest.js";
import { locatedAt, locatedEntries, locatedWith, merged, type Located } from "../located.js";
import type { Build, Deployment } from "../source.js";
import {
  bareUrl,
  isThisRepository,
  nameInRepository,
  specText,
  type DeployedPart,
  type Deployer,
  type FollowSetting,
} from "./deployer.js";

/** The fields that say when and how to apply, and change no object. */
const TIMING =
  /^(?:interval|retryInterval|timeout|dependsOn|healthChecks|healthCheckExprs|wait|suspend|install|upgrade|rollback|test|driftDetection|maxHistory)$/;

export function withoutTiming(spec: Located): Located {
  return locatedWith(new Map(locatedEntries(spec).filter(([key]) => !TIMING.test(key))), spec);
}

/** The object that a `sourceRef`, a `chartRef` or an entry of `valuesFrom` or `substituteFrom` names. */
export function referredBy({ value }: Located, { namespace }: Deployer, { find }: FollowSetting): Located | undefined {
  const [kind = "", name = "", own = namespace] = ["kind", "name", "namespace"].map((key) => stringAt(value, [key]));
  return find(kind, own, name);
}

export function gitUrlOf(reference: Located, deployer: Deployer, setting: FollowSetting): Deployment["gitUrl"] {
  const repository = childOf(reference.value, "kind") === "GitRepository" && referredBy(reference, deployer, setting);
  const url = repository && specText(repository, "url");
  if (!url) return undefined;
  const isOfRemote = (): boolean => isThisRepository(url, setting);
  return { at: locatedAt(repository, "spec", "url"), bare: bareUrl(url), isOfRemote };
}

/** Whatever revision it pins, since the files will be deployed sooner or later. */
export function refersHere(reference: Located, path: string, deployer: Deployer, setting: FollowSetting): boolean {
  const kind = childOf(reference.value, "kind");
  if (kind === "GitRepository") {
    const url = gitUrlOf(reference, deployer, setting);
    return childOf(reference.value, "name") === "flux-system" || !!url?.isOfRemote();
  }
  // Every artifact has a root, so that path says nothing.
  const name = nameInRepository(path, setting) ?? setting.tree.root;
  return (kind === "OCIRepository" || kind === "Bucket") && name !== setting.tree.root && !!setting.tree.typeOf(name);
}

export function kubeConfigOf(deployer: Deployer): DeployedPart["cluster"] {
  const reference = ["secretRef", "configMapRef"]
    .map((key) => specText(deployer, "kubeConfig", key, "name"))
    .find(Boolean);
  const name = `kubeConfig ${deployer.namespace}/${reference ?? ""}`;
  return reference ? { id: name, name, namedBy: "kubeConfig" } : undefined;
}

export function withCommonMetadata(build: Build, deployer: Deployer): Build {
  const metadata = locatedAt(deployer, "spec", "commonMetadata");
  if (!isObject(metadata.value)) return build;
  const added = locatedWith(new Map([["metadata", metadata]]), metadata);
  const withMetadata = (manifest: Manifest): Manifest => ({
    ...manifest,
    object: merged({ ...manifest, value: manifest.object }, added).value as Manifest["object"],
    positionOf: (path) =>
      (path.length > 2 && valueAt(added.value, path) !== undefined ? added : manifest).positionOf(path),
  });
  return {
    ...build,
    async read(filler) {
      const reading = await build.read(filler);
      return { ...reading, manifests: reading.manifests.map(withMetadata) };
    },
  };
}
