// Writes edits and proves them. After each try every file has its edits, or none has.
import { accessSync, constants, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Changes, GivenObject } from "../change/change.js";
import { InputError } from "../engine/input-error.js";
import { groupBy } from "../engine/lists.js";
import { messageOf, show } from "../engine/wording.js";
import { replaceFile, StagedFiles } from "../process/replace-file.js";
import { SIGNALS } from "../repository/scratch.js";
import type { EditedInput } from "./bystanders.js";
import type { FieldEdit } from "./field-edit.js";
import { surprisesAmong, surprisesIn, type Surprise } from "./proof.js";
import type { TextFile } from "./text-file.js";

/** The state before the edits. */
interface Start {
  readonly input: EditedInput;
  readonly changes: Changes;
  readonly bystanders: readonly GivenObject[];
}

interface WriteResult {
  /** The repository as it is now. */
  readonly changes: Changes;
  /** With any, the files are as they were. */
  readonly surprises: readonly Surprise[];
}

function contentsAfter(edits: readonly FieldEdit[]): Map<TextFile, Buffer> {
  const contents = new Map<TextFile, Buffer>();
  for (const [file, own] of groupBy(edits, (edit) => edit.file)) {
    // Fields that share a line have the same splices.
    const splices = new Map(own.flatMap(({ rewrite }) => rewrite?.splices ?? []).map((each) => [each.offset, each]));
    if (file) contents.set(file, file.bytesWith([...splices.values()]));
  }
  return contents;
}

/** Every content is on the disk before the first file is replaced, so a full disk changes none. */
async function write(contents: ReadonlyMap<TextFile, Buffer>, staged: StagedFiles): Promise<void> {
  for (const [{ path }, bytes] of contents) {
    // A rename would replace a read-only file too.
    accessSync(path, constants.W_OK);
    staged.add(path, bytes);
  }
  await staged.flush();
  const touched = [...contents.keys()].find(({ path, bytes }) => !readFileSync(path).equals(bytes));
  if (touched) throw new Error(`${touched.source.file} has changed since it was read`);
  await staged.commit();
}

/** One file at a time, which needs the least room. */
function restore(files: Iterable<TextFile>, staged: StagedFiles): void {
  staged.discard();
  const failures = [...files].flatMap(({ path, bytes, source }) => {
    try {
      if (staged.replaced.delete(path)) replaceFile(path, bytes);
      return [];
    } catch (error) {
      return `cannot take back the edits in ${source.file}, so restore it with git: ${messageOf(error)}`;
    }
  });
  if (failures.length > 0) throw new Error(failures.join("\n"));
}

/** Until the returned function is called. */
function listenForSignals(listener: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}

async function prove(edits: readonly FieldEdit[], { input, changes: before, bystanders }: Start): Promise<WriteResult> {
  try {
    const after = await input.readAgain();
    const surprises = [
      ...surprisesIn(after, before, edits),
      ...(bystanders.length > 0 ? surprisesAmong(bystanders, await input.readRepository(), edits) : []),
    ];
    return { changes: surprises.length > 0 ? before : after, surprises };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { changes: before, surprises: [{ reason: `the result cannot be read: ${show(error.message)}` }] };
  }
}

/** A signal restores the files, and then ends the process as it would have. */
async function tryEdits(edits: readonly FieldEdit[], start: Start): Promise<WriteResult> {
  const [contents, staged] = [contentsAfter(edits), new StagedFiles()];
  // A rename that is under way could land after the restoring, so a signal waits for the writing.
  let waiting: NodeJS.Signals[] | undefined = [];
  const interrupt = (signal: NodeJS.Signals): void => {
    if (waiting?.push(signal)) return;
    restore(contents.keys(), staged);
    stopListening();
    process.kill(process.pid, signal);
  };
  const stopListening = listenForSignals(interrupt);
  let result: WriteResult | undefined;
  try {
    result = await write(contents, staged).then(
      () => undefined,
      (error: unknown) => ({
        changes: start.changes,
        surprises: [{ reason: `a file cannot be written: ${show(messageOf(error))}` }],
      }),
    );
    const [signal] = waiting;
    waiting = undefined;
    if (signal) interrupt(signal);
    return (result ??= await prove(edits, start));
  } finally {
    if (result?.surprises.length !== 0) restore(contents.keys(), staged);
    // A signal that came during synchronous work is delivered in the next turn.
    await nextTurn().then(nextTurn);
    stopListening();
  }
}

/** An object's own edits come first, then those in the files of its source. */
function leaveSuspects(edits: readonly FieldEdit[], surprises: readonly Surprise[]): void {
  const byObject = groupBy(edits, ({ given }): GivenObject | undefined => given);
  for (const { given, reason } of surprises) {
    const isInput = ({ position }: FieldEdit): boolean =>
      given?.source?.build.inputs.has(resolve(position.file)) ?? true;
    for (const edit of byObject.get(given) ?? edits.filter(isInput))
      edit.whyLeft = `the edit was taken back, because ${reason}`;
  }
}

/**
 * Gives the input as it is afterwards. `settle` gives the edits that are still to be written. One unexpected effect must
 * not hold back all of them, so the others get a second try.
 */
export async function writeEdits(settle: () => FieldEdit[], start: Start): Promise<Changes> {
  for (const isLastTry of [false, true]) {
    const edits = settle();
    if (edits.length === 0) break;
    const { changes, surprises } = await tryEdits(edits, start);
    if (surprises.length === 0) return changes;
    leaveSuspects(edits, isLastTry ? surprises.slice(0, 1).map(({ reason }) => ({ reason })) : surprises);
  }
  return start.changes;
}
