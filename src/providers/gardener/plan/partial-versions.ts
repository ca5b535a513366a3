// Gardener completes a version that a manifest omits or gives in part. Only a dump shows what it picked in the past.
import { applyEdits } from "../../../engine/edit.js";
import { FieldPath } from "../../../engine/field-path.js";
import { sameJson, valueAt } from "../../../engine/json.js";
import { show } from "../../../engine/wording.js";
import { isKnown, writtenAt } from "../../../engine/written.js";
import type { Configs } from "../configs.js";
import type { PoolState } from "../hash/input.js";
import { kubernetesPath } from "../paths.js";

const imagePath = FieldPath.of("machine", "image");
const versionPath = kubernetesPath.child("version");

function imageVersionPath({ path }: PoolState): FieldPath {
  return path.child(...imagePath.segments, "version");
}

function writtenText({ view }: PoolState, path: FieldPath): string | undefined {
  const value = writtenAt(view, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

function writtenImageVersion(pool: PoolState): string | undefined {
  return writtenText(pool, imageVersionPath(pool));
}

/**
 * The old pool without the versions that we completed for it, where the change rewrites them. The stored version may
 * be any that fits, so the comparison is then uncertain.
 */
export function withoutGuesses<C extends Configs>(before: PoolState<C>, after: PoolState<C>): PoolState<C> {
  if (!before.view.written) return before;
  let { worker, shoot } = before;
  if (!isKnown(before.view, imageVersionPath(before))) {
    const [from, to] = [writtenImageVersion(before), writtenImageVersion(after)];
    if (to !== undefined && to !== from)
      worker = applyEdits(worker, [{ path: imagePath.child("version"), value: from }]);
  }
  if (!isKnown(before.view, versionPath)) {
    const [from, to] = [writtenText(before, versionPath), writtenText(after, versionPath)];
    if (!from?.includes(".") && to !== from) shoot = applyEdits(shoot, [{ path: versionPath, value: undefined }]);
  }
  return { ...before, worker, shoot };
}

/** Explains an image change that the manifest does not show. */
export function completionRemark(before: PoolState, after: PoolState): string | undefined {
  const [from, to] = [before, after].map(({ worker }) => valueAt(worker, imagePath.segments));
  const written = writtenImageVersion(after);
  if (written === undefined || written === after.worker.machine?.image?.version || sameJson(from, to)) return undefined;
  return `Gardener completes image version ${show(written)} from the profile again at every apply`;
}
