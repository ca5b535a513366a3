// A Flux Kustomization, as kustomize-controller builds it.
import { join, relative } from "node:path";
import { valueAt } from "../../engine/json.js";
import { annotationOf, labelOf, type KubeObject } from "../../engine/kube-object.js";
import { kustomizeBuild } from "../kustomize/build.js";
import { Kustomization } from "../kustomize/kustomization.js";
import { locatedAt, locatedItems, locatedWith, type Located } from "../located.js";
import type { Build } from "../source.js";
import {
  buildThatLacks,
  nameInRepository,
  specText,
  unreadablePart,
  type DeployedPart,
  type Deployer,
  type FollowSetting,
} from "./deployer.js";
import { variablesOf } from "./flux-variables.js";
import { gitUrlOf, kubeConfigOf, referredBy, refersHere, withCommonMetadata, withoutTiming } from "./flux.js";
import { ignoreTest, withIgnoredInputs } from "./source-ignore.js";

const PRUNE_SWITCH = "kustomize.toolkit.fluxcd.io/prune";

/** Flux takes the folder's YAML files at any depth, and a subfolder with a kustomization as a whole. */
function generatedFor(folder: string, deployer: Deployer, setting: FollowSetting): Kustomization {
  const { tree } = setting;
  const ignoredBy = ignoreTest(locatedAt(deployer, "spec", "sourceRef"), deployer, setting);
  const resources = tree
    .walk(folder, (name) => Kustomization.in(name, tree) !== undefined)
    .filter((name) => (tree.typeOf(name) === "folder" || /\.ya?ml$/.test(name)) && !ignoredBy(name))
    .filter((name) => tree.typeOf(name) !== "file" || tree.keeps(name));
  return Kustomization.generated(
    folder,
    resources.map((name) => `./${relative(folder, name)}`),
    deployer,
    tree,
  );
}

function buildOf(path: string, deployer: Deployer, setting: FollowSetting): Build {
  const { tree } = setting;
  const name = nameInRepository(path, setting);
  if (name === undefined || tree.typeOf(name) !== "folder") return buildThatLacks(path, name, setting);
  const own = (field: string): Located => locatedAt(deployer, "spec", field);
  const mayBeMissing = own("ignoreMissingComponents").value === true;
  const components = locatedItems(own("components")).filter(
    ({ value }) => !mayBeMissing || tree.typeOf(join(name, String(value))),
  );
  const kustomization = (Kustomization.in(name, tree) ?? generatedFor(tree.realName(name), deployer, setting)).with({
    namespace: own("targetNamespace"),
    namePrefix: own("namePrefix"),
    nameSuffix: own("nameSuffix"),
    patches: own("patches"),
    components: locatedWith(components, deployer),
  });
  const build = withCommonMetadata(kustomizeBuild(kustomization, setting, true), deployer);
  return withIgnoredInputs(build, build.inputs, own("sourceRef"), deployer, setting);
}

function deletes(deployer: Deployer, object: KubeObject, withSource: boolean): boolean {
  const policy = withSource ? (specText(deployer, "deletionPolicy") ?? "MirrorPrune") : "MirrorPrune";
  const prunes = policy === "MirrorPrune" ? valueAt(deployer.value, ["spec", "prune"]) === true : policy !== "Orphan";
  return prunes && ![labelOf, annotationOf].some((valueOf) => valueOf(object, PRUNE_SWITCH) === "disabled");
}

export function fluxKustomization(deployer: Deployer, setting: FollowSetting): DeployedPart[] {
  const [path, reference] = [specText(deployer, "path") ?? ".", locatedAt(deployer, "spec", "sourceRef")];
  const cluster = kubeConfigOf(deployer);
  if (!refersHere(reference, path, deployer, setting)) {
    const others = [reference, ...locatedItems(deployer, "spec", "postBuild", "substituteFrom")]
      .flatMap((each) => referredBy(each, deployer, setting) ?? [])
      .map((object) =>
        locatedWith(
          ["data", "stringData"].map((key) => locatedAt(object, key)).concat(withoutTiming(locatedAt(object, "spec"))),
          object,
        ),
      );
    const spec = withoutTiming(locatedAt(deployer, "spec"));
    const namespace =
      specText(deployer, "targetNamespace") ?? (deployer.namespace === "flux-system" ? undefined : deployer.namespace);
    const description = { path, namespace, names: [reference.value], values: spec.value };
    return [
      {
        ...unreadablePart(
          deployer,
          { ...description, origin: "another repository", parts: [spec, ...others] },
          setting,
        ),
        cluster,
      },
    ];
  }
  const { known, ...values } = variablesOf(deployer, setting);
  const deployment = {
    by: deployer,
    appliedBy: "flux",
    heirs: "above",
    gitUrl: gitUrlOf(reference, deployer, setting),
    variables: known,
    deletes: deletes.bind(null, deployer),
  } as const;
  return [{ deployer, path, cluster, build: buildOf(path, deployer, setting), deployment, ...values }];
}
