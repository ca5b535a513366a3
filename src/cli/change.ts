// What `lint`, `default`, `plan` and `reconcile` start from: the given objects, and the state before them.
import { Option, type Command } from "commander";
import type { Engine } from "../engine/engine.js";
import type { KubeObject } from "../engine/kube-object.js";
import type { Manifest, Reading } from "../input/manifest.js";
import type { Problem } from "../input/source.js";
import type { ObjectStore } from "../inventory/object-store.js";
import { repeatable, type DataOptions } from "./options.js";

export interface ChangeOptions extends DataOptions {
  old?: string[];
  base?: string;
  namespace?: string;
}

/** One given object. With an inventory, it is a request to the engine. */
export interface GivenObject {
  /** As a server would have it: in its namespace, with the fields that only a server had filled, not yet defaulted. */
  readonly object: KubeObject;
  /** Makes it an update. */
  readonly oldObject: KubeObject | undefined;
  /** The object as it was written, and where. */
  readonly manifest: Manifest;
}

export interface Change {
  /** In the order of the input, whether ours or not. */
  readonly given: readonly GivenObject[];
  /** Objects of the earlier state that no given object continues. Only kinds that rules judge or look up. */
  readonly gone: readonly KubeObject[];
  /** The objects of `--data` that no given object replaces, each identity once. */
  readonly data: readonly KubeObject[];
  /** The given objects over those of `--data`. */
  readonly inventory: ObjectStore;
  /** The earlier objects over those of `--data`. A given object that neither has counts as unchanged. */
  readonly oldInventory: ObjectStore;
  /** The given documents that are no Kubernetes objects. */
  readonly others: Reading["others"];
  /** Empty, unless `keepGoing` was asked for. */
  readonly problems: readonly Problem[];
}

export interface Loading {
  /** Lists unreadable input in `problems`, instead of throwing an InputError. */
  readonly keepGoing?: boolean;
  /** What a cluster holds. It counts as `--data`, and as the earlier state; their own objects win over it. */
  readonly held?: Iterable<KubeObject>;
}

/** `--old`, `--base` and `--namespace`. `--data` comes from `addDataOption`. */
export function addChangeOptions(command: Command): void {
  command
    .option("--old <path>", "the earlier state, from a file or folder; repeatable", repeatable)
    .addOption(new Option("--base <ref>", "the earlier state, from the same paths at a git ref"))
    .option("-n, --namespace <name>", "the namespace of manifests that name none");
}

/** Reads the paths (files, folders or `-`) and the options' own, and pairs each object with its former self. */
export async function loadChange(
  paths: readonly string[],
  options: ChangeOptions,
  engine: Engine,
  loading: Loading = {},
): Promise<Change> {
  // Every command loads this file for its flags; only those that read manifests pay for the readers.
  const { readChange } = await import("./read-change.js");
  return readChange(paths, options, engine, loading);
}
