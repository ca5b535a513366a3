// A source is one way to get objects from a tree, whoever names it: the command line, the config file, a search, or a Flux
// or Argo CD object.
import type { KubeObject, ObjectReference } from "../engine/kube-object.js";
import type { Exclusion } from "../input/exclusion.js";
import type { Manifest, Reading } from "../input/manifest.js";
import type { Variables } from "../input/placeholders/expand.js";
import type { Filler } from "../input/placeholders/fill.js";
import type { ReadSetting } from "../input/read-objects.js";
import type { Position } from "../input/source.js";
import type { CheckedReading } from "../input/spelling.js";
import type { Located } from "./located.js";
import type { OurKinds } from "./our-kinds.js";
import type { Renderer } from "./render.js";
import type { Tree } from "./tree.js";

export interface TreeSetting extends ReadSetting {
  readonly tree: Tree;
  readonly isExcluded: Exclusion;
  /** The files of `--data` and `--old`, which are no sources. */
  readonly isReadElsewhere: (name: string) => boolean;
  readonly kinds: OurKinds;
  readonly renderer: Renderer;
  /** The URLs of the repository's remotes. */
  readonly remotes: () => readonly string[];
  /** Whether to put off the sources that no other depends on. */
  readonly postpones?: boolean;
  /** The keys of `supplies` whose object is known to be deleted, though a file may still hold it. */
  readonly prunedReferences?: ReadonlySet<string>;
  /** For sources that name none. */
  readonly namespace?: string | undefined;
}

/** Something in a tree that we cannot follow. A change that touches it makes it `unread`. */
export interface Doubt {
  /** What is compared between the trees. Its position gives the file to name. */
  readonly about: Located;
  /** Two doubts of a source with one reason are compared. It gives the way to settle it. Users' text in it must be quoted with `show`. */
  readonly reason: string;
  /** Whether it shows a sign of our kinds. A namespace does if one of our objects is in it. */
  readonly sign: boolean | { readonly namespace: string };
  /**
   * By default, adding or removing it touches it too. An `edit` counts only if both trees have it. A `fault` counts only
   * if it is there after the change, and also without an earlier state.
   */
  readonly type?: "edit" | "fault";
}

/** An object that a build will give, before its placeholders are filled. */
export type ForeseenObject = Record<"kind" | "name" | "namespace", string | undefined>;

/** How a source's objects are made. Its inputs are known before anything runs. */
export interface Build {
  /** The real name of each file that could change the output. */
  readonly inputs: ReadonlySet<string>;
  /** Why it cannot run: an input is missing, or outside the repository. */
  readonly lacks?: string | undefined;
  /** The remote bases and charts that it leaves out. */
  readonly doubts?: readonly Doubt[];
  /** Undefined for plain files, which are always read. */
  readonly mentions?: (pattern: RegExp) => boolean;
  /** Equal in two trees if the tool gets the same input. */
  readonly digest?: () => string;
  /** Undefined if only the tool can tell. */
  readonly foresee?: () => readonly ForeseenObject[] | undefined;
  read(filler: Filler | undefined): Promise<Reading>;
}

/** The cluster that a source's objects go to. */
export interface TargetCluster {
  readonly id: string;
  /** What stays of the id when a change only moves files. Without it, the id is a folder, which may be renamed. */
  readonly name?: string | undefined;
  /** Two targets that are named in the same way are different clusters. Others may be the same one. */
  readonly namedBy?: "bootstrap" | "kubeConfig" | "name" | "server" | undefined;
}

export function areOtherClusters(one: TargetCluster | undefined, other: TargetCluster | undefined): boolean {
  return one?.namedBy !== undefined && one.namedBy === other?.namedBy && one.id !== other.id;
}

/** What a Flux or Argo CD object says about its source. */
export interface Deployment {
  /** That object. */
  readonly by: Located;
  /** The name of the ApplicationSet that makes it, and deletes it with itself. */
  readonly owner?: string | undefined;
  readonly appliedBy: NonNullable<Manifest["appliedBy"]>;
  /** Whether an object is deleted when it leaves the source, or when the source itself goes. */
  readonly deletes: (object: KubeObject, withSource: boolean) => boolean;
  /**
   * Who can take its objects over in the change that deletes it. A deployer above applies before it prunes, and only objects
   * that are still marked as this one's are deleted. Any other comes too late.
   */
  readonly heirs: "any" | "above" | "none";
  /** The URL of Flux's GitRepository, if a file has it. A mirror's is not that of a remote. */
  readonly gitUrl?: { readonly at: Located; readonly bare: string; readonly isOfRemote: () => boolean } | undefined;
  /** For Flux's variables, all of which must be set: where each one is. */
  readonly variables?: { readonly positions: ReadonlyMap<string, () => Position>; readonly mayLackSome: boolean };
}

/** An object that a deployer refers to. */
export interface Supply {
  readonly object: Located;
  /** Undefined if no source renders its file. */
  readonly source?: Source;
  /** It is only the nearest one, since none is known to go to the deployer's cluster. */
  readonly isGuess: boolean;
}

export interface Source {
  /** For messages. */
  readonly name: string;
  /** Sources of two trees with one key are the same source, or else the most alike of them are. */
  readonly key: string;
  /** Its files' folders and its settings, to tell which sources are alike. */
  readonly traits: readonly string[];
  /** Named by the command line or the config file. It is always read, and a failure is an error. */
  readonly isListed?: boolean;
  /** The files that a found source was found by, the most specific first. */
  readonly anchors?: readonly string[];
  readonly build: Build;
  readonly namespace?: string | undefined;
  readonly variables?: Variables | undefined;
  readonly target?: TargetCluster | undefined;
  readonly deployment?: Deployment;
  /** The ConfigMaps and Secrets of its deployer, by a key that is the same in each tree. */
  readonly supplies?: ReadonlyMap<string, Supply>;
  /** What its deployer takes from Secrets, or from objects that the repository does not have. */
  readonly unknownValues?: Located | undefined;
  /** Gets the objects of our kinds that it deploys, also through other sources. */
  readonly doubtsAbout?: (ours: readonly Manifest[]) => Doubt[];
}

/** A source that has not been rendered yet. */
export interface Postponed {
  /** Equal in two trees if the source deploys the same in both. */
  readonly id: string;
  readonly mayHold: (object: ObjectReference) => boolean;
  readonly read: () => Promise<SourceReading>;
}

export interface SourceReading extends CheckedReading {
  readonly source: Source;
  /** The source that holds its Flux or Argo CD object. */
  readonly parent?: SourceReading | undefined;
  /** What Flux Operator makes from its FluxInstance. These take the place of their namesakes. */
  readonly generated: readonly Manifest[];
  /** Why it could not be rendered. */
  readonly failure?: string | undefined;
  readonly doubts: readonly Doubt[];
  /** Those that do not depend on what other sources hold. */
  readonly ownDoubts: readonly Doubt[];
  readonly warnings: readonly string[];
  /** Whether it holds objects of our kinds, or deploys a source that does. */
  readonly leadsToOurs?: boolean;
  /** The reading then has no objects. */
  readonly postponed?: Postponed | undefined;
}

/** The reading itself first. */
export function lineOf(reading: SourceReading | undefined): SourceReading[] {
  return reading ? [reading, ...lineOf(reading.parent)] : [];
}

/** `a/b` gives `a` and `a/b`. */
export function traitsOfPath(path: string): string[] {
  const names = path.split("/").filter((name) => name !== "" && name !== ".");
  return names.map((_name, index) => names.slice(0, index + 1).join("/"));
}
