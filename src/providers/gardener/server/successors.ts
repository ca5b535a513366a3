// The fields that have given way to another with the same value and the same meaning.
import type { Segment } from "../../../engine/json.js";
import type { Remedy } from "../../../engine/remedy.js";

const SUCCESSORS = new Map<Segment, Remedy>([
  ["cloudProfileName", { type: "move", key: "cloudProfile", inner: "name" }],
  ["ignoreTaints", { type: "move", key: "startupTaints" }],
  ["maxEmptyBulkDelete", { type: "move", key: "maxScaleDownParallelism" }],
]);

/** For the key of a removed or deprecated field. Undefined if its owner has something to decide. */
export function moveToSuccessor(key: Segment): Remedy | undefined {
  return SUCCESSORS.get(key);
}
