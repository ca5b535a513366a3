// Splits a file into documents, and parses each, as kubectl does.
import type { FileInProgress, ParsedDocument } from "./document-builder.js";
import { parseJsonStream } from "./json-stream.js";
import { LimitError, ValueBudget } from "./limits.js";
import type { Source } from "./source.js";
import { explained, TemplateError } from "./syntax-hints.js";
import { attempt, TextError } from "./text-error.js";
import { parseYamlDocument } from "./yaml/event-reader.js";

type Span = readonly [from: number, to: number];

// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/;
const MOST_ERRORS = 20;
const SURELY_JSON = 1024 * 1024;

const CHARACTERS_PER_REPORT = 100_000;

/** kubectl cuts at every line that starts with `---` before it parses anything. */
function* spansOf(text: string): Generator<Span | TextError> {
  let from = 0;
  for (const { 0: line, index } of text.matchAll(/(?<![^\n])---[^\n]*\n?/g)) {
    yield [from, index];
    from = index + line.length;
    const rest = line.slice("---".length).trim();
    if (rest !== "" && !rest.startsWith("#")) {
      yield new TextError('kubectl accepts only a comment after "---"; start the document on the next line', index);
    }
  }
  yield [from, text.length];
}

function parseYaml(text: string, from: number, file: FileInProgress): ParsedDocument | TextError {
  const control = CONTROL_CHARACTER.exec(text);
  if (control) {
    const message = `YAML does not allow the control character ${JSON.stringify(control[0])}; is this UTF-8 text?`;
    return new TextError(message, from + control.index);
  }
  const end = text.search(/^\.\.\.(?!\S)/m);
  const ignored = end < 0 ? -1 : text.slice(end + "...".length).search(/^[ \t]*[^\s#]/m);
  if (ignored >= 0) {
    return new TextError(
      'kubectl ignores what follows "..."; put "---" before this',
      from + end + "...".length + ignored,
    );
  }
  return attempt(() => parseYamlDocument(text, from, file));
}

function parseSpan(source: Source, span: Span, file: FileInProgress): ParsedDocument[] | TextError {
  const [from, to] = span;
  const text = source.text.slice(from, to);
  if (!/\S/.test(text)) return [];
  const looksLikeJson = /^\s*[[{]/.test(text);
  const json = looksLikeJson ? attempt(() => parseJsonStream(source.text, from, to, file)) : undefined;
  if (Array.isArray(json) || json instanceof LimitError) return json;
  // Text that starts with a brace may still be YAML, but not after this much valid JSON.
  if (json && json.offset - from > SURELY_JSON) return json;
  const yaml = parseYaml(text, from, file);
  if (!(yaml instanceof TextError)) return [yaml];
  return explained(json && /^\s*\{\s*"/.test(text) ? json : yaml, source, from, text);
}

function fileOf({ text }: Pick<Source, "text">, onProgress?: (share: number) => void): FileInProgress {
  let nextReport = 0;
  const reach = (offset: number): void => {
    if (offset < nextReport) return;
    nextReport = offset + CHARACTERS_PER_REPORT;
    onProgress?.(offset / text.length);
  };
  return { budget: new ValueBudget(text), reach };
}

/** One value that a program has written, such as the output of a template. */
export function parseValue(text: string): ParsedDocument | TextError {
  const file = attempt(() => fileOf({ text }));
  return file instanceof TextError ? file : parseYaml(text, 0, file);
}

/** A broken document does not hide the others. A template gives only an error, because its values are not real. */
export function parseDocuments(
  source: Source,
  onProgress?: (share: number) => void,
): { documents: ParsedDocument[]; errors: TextError[] } {
  const file = attempt(() => fileOf(source, onProgress));
  if (file instanceof TextError) return { documents: [], errors: [file] };
  const documents: ParsedDocument[] = [];
  const errors: TextError[] = [];
  for (const span of spansOf(source.text)) {
    const parsed = span instanceof TextError ? span : parseSpan(source, span, file);
    if (parsed instanceof TemplateError) return { documents: [], errors: [parsed] };
    if (parsed instanceof TextError) errors.push(parsed);
    else for (const document of parsed) documents.push(document);
    if (parsed instanceof LimitError || errors.length === MOST_ERRORS) break;
  }
  return { documents, errors };
}
