// Reads what the deployers among some objects deploy, and what those deploy in turn.
import { dirname } from "node:path";
import { InputError } from "../../engine/input-error.js";
import { stringAt } from "../../engine/json.js";
import { nameOf } from "../../engine/kube-object.js";
import type { Manifest } from "../../input/manifest.js";
import { readSource } from "../read-source.js";
import { lineOf, traitsOfPath, type Source, type SourceReading, type Supply, type TargetCluster } from "../source.js";
import { applicationSet } from "./application-set.js";
import { application } from "./application.js";
import { ClusterObjects, locatedManifest } from "./cluster-objects.js";
import {
  isDeployer,
  labelOf,
  type DeployedPart,
  type Deployer,
  type DeployerKind,
  type FollowSetting,
} from "./deployer.js";
import { isSameFluxObject } from "./flux-instance.js";
import { fluxKustomization } from "./flux-kustomization.js";
import { helmRelease } from "./helm-release.js";

const MOST_SOURCES = 20_000;
const MOST_LEVELS = 20;

const FOLLOWERS: Record<DeployerKind, (deployer: Deployer, setting: FollowSetting) => DeployedPart[]> = {
  Kustomization: fluxKustomization,
  HelmRelease: helmRelease,
  Application: application,
  ApplicationSet: applicationSet,
};

/** What had to be assumed about the objects that a deployer refers to, from the least doubtful. */
const Guess = { none: 0, other: 1, nearestValues: 2 } as const;

interface Waiting {
  readonly manifest: Manifest;
  readonly parent: SourceReading;
}

/** Whether it deploys the source that holds its own deployer, as Flux does after a bootstrap. */
function deploysItself({ build }: Pick<Source, "build">, { source }: SourceReading): boolean {
  return !source.deployment && build.inputs.has(source.anchors?.[0] ?? "");
}

function deployersIn({ manifests, generated }: SourceReading): Manifest[] {
  const own = manifests.filter(({ object }) => !generated.some((each) => isSameFluxObject(each.object, object)));
  return [...generated, ...own].filter(({ object }) => isDeployer(object));
}

export class Follower {
  /** Each comes after its parent. */
  readonly readings: SourceReading[] = [];
  private readonly objects: ClusterObjects;

  constructor(private readonly setting: Omit<FollowSetting, "find">) {
    this.objects = new ClusterObjects(setting.tree);
  }

  async follow(sources: readonly Source[]): Promise<void> {
    let waiting = await this.read(sources.map((source) => ({ source })));
    while (waiting.length > 0) {
      const plans = waiting.map((each) => ({ waiting: each, ...this.sourcesOf(each) }));
      // What a deployer refers to may come from a source that is still to be read, so the least doubtful go first.
      const least = Math.min(...plans.map(({ guess }) => guess));
      const isReady = ({ guess }: (typeof plans)[number]): boolean => guess === least;
      // Such a root deploys the other objects of its parent too, and they are followed from there.
      const bootstrapped = new Set(
        plans.flatMap(({ waiting: { parent }, sources: own }) =>
          own.some((each) => deploysItself(each, parent)) ? parent : [],
        ),
      );
      const needed = plans.filter(
        ({ waiting: { parent }, sources: own }) =>
          !bootstrapped.has(parent) || own.some((each) => deploysItself(each, parent)),
      );
      const ready = needed
        .filter(isReady)
        .flatMap((plan) => plan.sources.map((source) => ({ source, parent: plan.waiting.parent })));
      waiting = [...needed.filter((plan) => !isReady(plan)).map((plan) => plan.waiting), ...(await this.read(ready))];
    }
  }

  private async read(sources: readonly { source: Source; parent?: SourceReading }[]): Promise<Waiting[]> {
    if (this.readings.length + sources.length > MOST_SOURCES) {
      throw new InputError(`Flux and Argo CD objects deploy more than the limit of ${MOST_SOURCES} sources`);
    }
    const readings = await Promise.all(sources.map(({ source, parent }) => readSource(source, this.setting, parent)));
    return readings.flatMap((parent) => {
      this.readings.push(parent);
      this.objects.add(parent);
      return deployersIn(parent).map((manifest) => ({ manifest, parent }));
    });
  }

  private sourcesOf({ manifest, parent }: Waiting): { sources: Source[]; guess: number } {
    const { object } = manifest;
    const kind = object.kind as DeployerKind;
    const usual = kind.startsWith("Application") ? "argocd" : "flux-system";
    const namespace = stringAt(object, ["metadata", "namespace"]) ?? parent.source.namespace ?? usual;
    const asker = { reading: parent, target: parent.source.target, file: () => manifest.positionOf([]).file };
    let guess: number = Guess.none;
    const deployer = { ...locatedManifest(manifest), kind, namespace, name: nameOf(object) };
    const supplies = new Map<string, Supply>();
    const find: FollowSetting["find"] = (...reference) => {
      const [kindOfReference, , name] = reference;
      const key = JSON.stringify([parent.source.key, asker.target?.id, labelOf(deployer), ...reference]);
      const mayGuess = name !== "" && !this.setting.prunedReferences?.has(key);
      const found =
        this.objects.findDeployed(...reference, asker) ??
        (mayGuess ? this.objects.findNearest(...reference, asker) : undefined);
      const isValues = kindOfReference === "ConfigMap" || kindOfReference === "Secret";
      if (found && isValues) supplies.set(key, found);
      if ((found?.isGuess ?? mayGuess) && name !== "flux-system")
        guess = Math.max(guess, found && isValues ? Guess.nearestValues : Guess.other);
      return found?.object;
    };
    const line = lineOf(parent).map(({ source }) => source);
    const top = lineOf(parent).at(-1) ?? parent;
    // An instance far below the folder that it syncs would deploy all of that once more.
    const leadsBack = (source: Source): boolean =>
      top !== parent && parent.generated.includes(manifest) && deploysItself(source, top);
    const sources = FOLLOWERS[kind](deployer, { ...this.setting, find })
      .map((part) => ({ ...this.sourceOf(part, parent), supplies }))
      .filter(({ key, target }) => !line.some((each) => each.key === key && each.target?.id === target?.id))
      .filter((source) => !leadsBack(source));
    if (sources.length > 0 && line.length > MOST_LEVELS) {
      throw new InputError(`${labelOf(deployer)} is deployed through more than the limit of ${MOST_LEVELS} others`);
    }
    return { sources, guess };
  }

  private sourceOf(part: DeployedPart, parent: SourceReading): Source {
    const { deployer, path = "", build, namespace, variables, deployment, unknownValues, doubtsAbout } = part;
    const [key, target] = [labelOf(deployer), this.targetOf(part, parent)];
    const top = lineOf(parent).at(-1) ?? parent;
    const traits = [
      ...top.source.traits,
      ...traitsOfPath(path).map((folder) => `/path=${folder}`),
      `/target=${target?.id ?? ""}`,
    ];
    const isOwnRoot = target === undefined || target.name === key;
    const name = isOwnRoot ? key : `${key} for ${target.id}`;
    return { name, key, traits, target, build, namespace, variables, deployment, unknownValues, doubtsAbout };
  }

  private targetOf(
    { deployer, cluster, build, path = "." }: DeployedPart,
    parent: SourceReading,
  ): TargetCluster | undefined {
    const { tree } = this.setting;
    const { target: above, build: holder, anchors: [anchor = tree.root] = [] } = parent.source;
    // A kubeconfig's Secret is in the cluster above, so its name means something only there.
    if (cluster)
      return cluster.namedBy === "kubeConfig" && above ? { ...cluster, id: `${cluster.id} of ${above.id}` } : cluster;
    if (deployer.kind.startsWith("Application"))
      return above?.namedBy ? above : { id: "in-cluster", name: "in-cluster" };
    if (above) return above;
    if (deploysItself({ build }, parent)) return { id: traitsOfPath(path).at(-1) ?? ".", namedBy: "bootstrap" };
    // The objects of one overlay or chart are applied together.
    if (holder.mentions) return { id: parent.source.name };
    const name = labelOf(deployer);
    return deployer.kind === "Kustomization" ? { id: `${name} in ${tree.fromRoot(dirname(anchor))}`, name } : undefined;
  }
}
