import type { KubeObject, Resource } from "../engine/kube-object.js";
import {
  findFiles,
  isStream,
  problemWith,
  readBytes,
  STANDARD_INPUT_PATH,
  type FileView,
  type FoundFile,
  type StandardInput,
} from "./files.js";
import { InputError } from "../engine/input-error.js";
import type { Reading } from "./manifest.js";
import type { Variables } from "./placeholders/expand.js";
import { Filler } from "./placeholders/fill.js";
import { describeProblem, STANDARD_INPUT, type Problem, type Source } from "./source.js";
import { checkSpelling, type CheckedReading } from "./spelling.js";
import { emptyReading, sourceOf, unpackInto } from "./unpack.js";

export interface ReadSetting extends FileView {
  readonly stdin: StandardInput;
  readonly warn: (message: string) => void;
  readonly showProgress?: ((text: string) => void) | undefined;
  /** The kinds whose misspelling is an error. */
  readonly knownResources: readonly Resource[];
  /** With these, placeholders are filled. */
  readonly variables?: Variables | undefined;
  /** The file that standard input or a pipe stands for. */
  readonly stdinFilename?: string | undefined;
  /** Keeps what standard input and pipes gave, for a command that reads its input again. */
  readonly streams?: Map<string, Buffer>;
}

const MOST_WARNINGS = 10;

export function warnOfFirstFew({ warn }: Pick<ReadSetting, "warn">, messages: readonly string[]): void {
  for (const message of messages.slice(0, MOST_WARNINGS)) warn(message);
  if (messages.length > MOST_WARNINGS) warn(`and ${messages.length - MOST_WARNINGS} more warnings of this kind`);
}

export async function readSource(
  { name, path }: FoundFile,
  setting: ReadSetting,
  problems: Problem[],
): Promise<Source | undefined> {
  const file = path === STANDARD_INPUT_PATH ? STANDARD_INPUT : name;
  try {
    const shown = setting.stdinFilename && isStream(path) ? setting.stdinFilename : file;
    const bytes = setting.streams?.get(path) ?? (await readBytes(path, setting.stdin));
    if (setting.streams && isStream(path)) setting.streams.set(path, bytes);
    return sourceOf(shown, bytes);
  } catch (error) {
    problems.push(problemWith(file, error));
    return undefined;
  }
}

/** Shows how far the reading of one of several files is. */
function progressIn({ showProgress }: ReadSetting, index: number, files: number): (share: number) => void {
  return (share) => showProgress?.(`reading file ${index + 1} of ${files}: ${Math.floor(100 * share)}%`);
}

/** Reads files, folders and `-`. Input that cannot be read is listed, and does not stop the rest. */
export async function readFiles(paths: readonly string[], setting: ReadSetting, filler?: Filler): Promise<Reading> {
  const reading = emptyReading();
  const files = findFiles(paths, reading.problems, setting);
  for (const [index, file] of files.entries()) {
    const source = await readSource(file, setting, reading.problems);
    if (source) unpackInto(reading, filler?.fill(source) ?? source, progressIn(setting, index, files.length));
  }
  return reading;
}

/** As `readFiles`, with the setting's variables, a check of each kind's spelling, and the warnings. */
export async function readManifests(paths: readonly string[], setting: ReadSetting): Promise<CheckedReading> {
  const filler = setting.variables && new Filler(setting.variables);
  const checked = checkSpelling(await readFiles(paths, setting, filler), setting.knownResources);
  filler?.warnings.forEach((warning) => {
    setting.warn(warning);
  });
  warnOfFirstFew(setting, checked.unknownVersions.map(describeProblem));
  return checked;
}

export function refuseProblems(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems.map(describeProblem).join("\n"));
}

/** Every object in these files and folders. Throws an InputError if one cannot be read. */
export async function readObjects(paths: readonly string[], setting: ReadSetting): Promise<KubeObject[]> {
  const { manifests, problems } = await readManifests(paths, setting);
  refuseProblems(problems);
  return manifests.map(({ object }) => object);
}
