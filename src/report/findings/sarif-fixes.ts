// A finding's remedy, or else the nearest value that its message suggests, as a fix that an editor can offer.
import type { Splice } from "../../edit/splices.js";
import type { TextFile } from "../../edit/text-file.js";
import { valueAt } from "../../engine/json.js";
import type { Remedy } from "../../engine/remedy.js";
import { printable, show, suggestionIn } from "../../engine/wording.js";
import type { PlacedFinding, WrittenField } from "../report.js";

function suggestionOf(message: string, { object, path }: WrittenField): Remedy | undefined {
  const [key, found] = [String(path.at(-1)), valueAt(object, path)];
  if (message.startsWith(`unknown field ${show(key)}`)) {
    const meant = suggestionIn(message, key);
    return meant === undefined ? undefined : { type: "move", key: meant };
  }
  const value = typeof found === "string" ? suggestionIn(message, found) : undefined;
  return value === undefined ? undefined : { type: "set", value };
}

function describe(remedy: Remedy): string {
  return remedy.type === "quote" ? "Quote the value" : `Use ${show(remedy.type === "set" ? remedy.value : remedy.key)}`;
}

function replacementOf({ offset, length, text }: Splice, { source }: TextFile): object {
  const [start, end] = [source.positionAt(offset), source.positionAt(offset + length)];
  return {
    deletedRegion: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    insertedContent: { text },
  };
}

export function fixesOf(
  { position, writtenField, message, remedy: certain }: PlacedFinding,
  open: (name: string) => TextFile | undefined,
  artifactLocation: object,
): object[] | undefined {
  const field = writtenField?.();
  const remedy = field && (certain ?? suggestionOf(message, field));
  if (!remedy || !position) return undefined;
  const file = open(position.file);
  const splices = file?.rewrite(position, field.object, field.path, remedy)?.splices;
  if (!file || !splices) return undefined;
  const replacements = splices.map((splice) => replacementOf(splice, file));
  return [
    { description: { text: printable(describe(remedy)) }, artifactChanges: [{ artifactLocation, replacements }] },
  ];
}
