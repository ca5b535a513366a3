// A deployer is a Flux or Argo CD object that says what is deployed.
import { stringAt } from "../../engine/json.js";
import { groupOf, type KubeObject } from "../../engine/kube-object.js";
import { emptyReading } from "../../input/unpack.js";
import { locatedWith, type Located } from "../located.js";
import { HOW_TO_SETTLE, signOf, type Description } from "../sign.js";
import type { Build, Source, TargetCluster, TreeSetting } from "../source.js";
import { LEADS_OUTSIDE } from "../tree.js";

const KINDS = {
  "kustomize.toolkit.fluxcd.io": ["Kustomization"],
  "helm.toolkit.fluxcd.io": ["HelmRelease"],
  "argoproj.io": ["Application", "ApplicationSet"],
} as const;

export type DeployerKind = (typeof KINDS)[keyof typeof KINDS][number];

export const DEPLOYER_TEXT =
  /(?:kustomize|helm)\.toolkit\.fluxcd\.io\\?\/v\d|\bkind["']?: *["']?(?:Application(?:Set)?|FluxInstance)\b/;
/** Also the objects that say where a deployer's files come from. */
export const GITOPS_TEXT = new RegExp(String.raw`${DEPLOYER_TEXT.source}|source\.toolkit\.fluxcd\.io\\?/v\d`);

export function isDeployer({ apiVersion, kind }: KubeObject): boolean {
  return Object.entries(KINDS).some(
    ([group, kinds]) => group === groupOf(apiVersion) && kinds.some((each) => each === kind),
  );
}

export interface Deployer extends Located {
  readonly kind: DeployerKind;
  readonly namespace: string;
  readonly name: string;
}

export interface FollowSetting extends TreeSetting {
  /** An object in the deployer's cluster, if the repository has it. */
  readonly find: (kind: string, namespace: string, name: string) => Located | undefined;
  /** The name of the local copy of another repository's chart. */
  readonly copyOfChart: (chart: string | undefined) => string | undefined;
  /** Whether the config file says that a deployer of this name deploys our kinds. */
  readonly isWatched: (name: string) => boolean;
}

/** A source as its deployer describes it. Where it is named and what it goes to also depends on what deploys the deployer. */
export interface DeployedPart extends Pick<
  Source,
  "build" | "namespace" | "variables" | "deployment" | "unknownValues" | "doubtsAbout"
> {
  readonly deployer: Deployer;
  readonly path?: string | undefined;
  /** Absent for the deployer's own cluster. */
  readonly cluster?: Required<TargetCluster> | undefined;
}

export function labelOf({ kind, namespace, name }: Deployer): string {
  return `${kind} ${namespace}/${name}`;
}

export function specText({ value }: Located, ...path: string[]): string | undefined {
  return stringAt(value, ["spec", ...path]) || undefined;
}

/** Without the scheme, the user, the port and `.git`, so that the SSH and HTTPS forms are equal. */
export function bareUrl(url: string): string {
  return url
    .toLowerCase()
    .replace(/^[\w+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?|^(?:[^/:]*@)?([^/:]*):/, "$1$2/")
    .replace(/\/+/g, "/")
    .replace(/(?:\.git)?\/?$/, "");
}

export function isThisRepository(url: string | undefined, { remotes }: TreeSetting): boolean {
  return url !== undefined && remotes().some((remote) => bareUrl(remote) === bareUrl(url));
}

/** A deployer's path starts at the root, also with a leading slash. */
export function nameInRepository(path: string, { tree }: TreeSetting): string | undefined {
  return tree.nameFrom(tree.root, path.replace(/^\/+/, ""));
}

export function buildThatLacks(path: string, name: string | undefined, { tree }: TreeSetting): Build {
  const lacks = `${path} ${name === undefined || tree.leadsOutside(name) ? LEADS_OUTSIDE : "is missing"}`;
  return { inputs: new Set(), lacks, mentions: () => false, read: () => Promise.resolve(emptyReading()) };
}

export interface Unreadable extends Description {
  /** Ends the phrase "it deploys from". */
  readonly origin: string;
  /** All that could change what it deploys. */
  readonly parts: Located[];
  /** Its folder in the other repository. A fork or a mirror has the same folders as this one. */
  readonly path?: string | undefined;
}

function hasOursAt(path: string | undefined, setting: FollowSetting): boolean {
  const { tree, kinds } = setting;
  const folder = path === undefined ? undefined : nameInRepository(path, setting);
  if (folder === undefined || folder === tree.root) return false;
  return tree.walk(folder).some((name) => kinds.named.test(tree.text(name)?.text ?? ""));
}

/** For a deployer whose files we cannot read. */
export function unreadablePart(deployer: Deployer, unreadable: Unreadable, setting: FollowSetting): DeployedPart {
  const { origin, parts, path, names } = unreadable;
  const isMarked = setting.isWatched(deployer.name) || hasOursAt(path, setting);
  const doubt = {
    about: locatedWith(parts, deployer),
    reason: `this ${deployer.kind} deploys from ${origin}, which was not read; ${HOW_TO_SETTLE}`,
    sign: isMarked || signOf({ ...unreadable, names: [deployer.name, path, ...names] }),
  };
  const read: Build["read"] = () => Promise.resolve(emptyReading());
  return { deployer, build: { inputs: new Set(), doubts: [doubt], mentions: () => false, read } };
}
