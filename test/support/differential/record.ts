// Upstream's verdicts, with all that is needed to make the objects again. A replay never runs the generator.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import type { KubeObject } from "../../../src/engine/kube-object.js";
import type { ExampleEdits } from "../../../src/engine/rule.js";
import { edited, ROOT } from "../examples.js";

export const RECORD_FILE = join(ROOT, "test/upstream/verdicts.json.br");

/** How an object is made from a start. `id` replaces each `#`. */
export interface Recipe {
  start: string;
  id: string;
  edits: ExampleEdits[];
}

/** An object that was created in a dry run. If it was admitted, it was stored, and each update tried on that. */
export interface Trial extends Recipe {
  /** Upstream's reasons, one on a line. Absent if it admitted the object. */
  error?: string;
  /** Otherwise kubectl made the updates, by a client-side apply. */
  isServerSide?: boolean;
  /** The objects that were stored to use this profile. */
  users?: Recipe[];
  updates?: { edits: ExampleEdits[]; error?: string }[];
}

export interface VerdictRecord {
  /** The version of each program that ran. */
  releases: Record<string, string>;
  seed: number;
  /** Upstream's fields, by the kind of object or config. */
  fields: Record<string, string[]>;
  starts: Record<string, KubeObject>;
  /** What the cluster held: the profiles, the project, its bindings and the seed. Secrets have no data. */
  context: KubeObject[];
  trials: Trial[];
}

export function objectOf(starts: VerdictRecord["starts"], { start, id, edits }: Recipe, update: ExampleEdits[] = []) {
  const object = [...edits, ...update].reduce((each, edit) => edited(each, edit), starts[start]);
  return JSON.parse(JSON.stringify(object).replaceAll("#", id)) as KubeObject;
}

export const readRecord = (file = RECORD_FILE): VerdictRecord =>
  JSON.parse(brotliDecompressSync(readFileSync(file)).toString());

export const writeRecord = (record: VerdictRecord, file = RECORD_FILE) =>
  writeFileSync(file, brotliCompressSync(JSON.stringify(record)));

export const countOf = (trials: Trial[]) => trials.reduce((sum, { updates = [] }) => sum + 1 + updates.length, 0);
