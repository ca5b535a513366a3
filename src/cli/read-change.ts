import type { ChangeOptions, Changes, ChangeSetting } from "../change/change.js";
import type { SnapshotScope } from "../change/cluster-snapshot.js";
import { readChanges } from "../change/read-change.js";
import type { EditedInput } from "../edit/bystanders.js";
import { InputError } from "../engine/input-error.js";
import { STANDARD_INPUT_PATH } from "../input/files.js";
import { openKindsOf } from "../plan/planner.js";
import type { Context } from "./context.js";
import type { ClusterOptions } from "./options.js";
import type { Setup } from "./setup.js";

export function namesCluster({ kubeconfig, context }: ClusterOptions): boolean {
  return kubeconfig !== undefined || context !== undefined;
}

export function hasEarlierState(options: ChangeOptions & ClusterOptions): boolean {
  return (options.old ?? options.base) !== undefined || namesCluster(options);
}

/** What `plan` and `check` need to read a change for the planners. */
export function planningSetting(setup: Setup): ChangeSetting & SnapshotScope {
  const { planners } = setup;
  const families = planners.map(({ resources }) => resources);
  return { ...setup, ...openKindsOf(planners), families, findsRelated: true, reportsUnread: true };
}

/** For a command that edits the paths, and then reads its input again. */
export function forEditing(paths: readonly string[], flag: string): Pick<ChangeSetting, "streams"> {
  if (paths.includes(STANDARD_INPUT_PATH))
    throw new InputError(`${flag} cannot edit standard input; pass files or folders`);
  return { streams: new Map() };
}

/** How a command that edits files reads them again. Its warnings would only repeat. */
export function editedInput(
  paths: readonly string[],
  options: ChangeOptions & ClusterOptions,
  setting: ChangeSetting & SnapshotScope,
  context: Context,
): EditedInput {
  const quiet = { ...setting, warn: () => undefined, note: () => undefined };
  return {
    paths,
    hasExclusions: options.exclude !== undefined,
    warn: setting.warn,
    readAgain: () => readChangesAndCluster(paths, options, quiet, context),
    readRepository: () =>
      readChangesAndCluster(
        [],
        { ...options, exclude: [] },
        { ...quiet, findsRelated: false, keepGoing: true },
        context,
      ),
  };
}

/** Reads the files, and the cluster too if the options name one. As for kubectl, its context sets the namespace. */
export async function readChangesAndCluster(
  paths: readonly string[],
  options: ChangeOptions & ClusterOptions,
  setting: ChangeSetting & SnapshotScope,
  context: Context,
): Promise<Changes> {
  if (!namesCluster(options)) return readChanges(paths, options, setting);
  const { readCluster } = await import("./read-cluster.js");
  const { takeSnapshot } = await import("../change/cluster-snapshot.js");
  return readCluster(options, context, (reader) =>
    readChanges(
      paths,
      { ...options, namespace: options.namespace || reader.namespace },
      { ...setting, takeSnapshot: (request) => takeSnapshot(reader, setting, request) },
    ),
  );
}
