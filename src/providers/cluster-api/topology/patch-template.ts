// A Go template in a patch. Cluster API reads its output as YAML.
import type { FieldPath } from "../../../engine/field-path.js";
import { lazy } from "../../../engine/memoize.js";
import {
  orError,
  OutOfSteps,
  parseTemplate,
  renderTemplate,
  TemplateError,
  type Template,
} from "../../../go-template/index.js";
import { parseValue } from "../../../input/documents.js";
import { TextError } from "../../../input/text-error.js";

/** The path to a value among the variables, such as `builtin`, `cluster`, `name`. */
export type VariablePath = readonly string[];

/** Why a patch cannot be applied. If it is not certain, Cluster API may well be able to. */
export interface Problem {
  readonly reason: string;
  readonly isCertain: boolean;
}

export interface Evaluation {
  readonly value?: unknown;
  readonly problem?: Problem;
  /** The variables that the result may depend on. */
  readonly reads: readonly VariablePath[];
}

/** Helm's own, and those of Sprig's that read the clock or the environment, or are random. */
const ABSENT_FUNCTIONS = [
  ...["toYaml", "fromYaml", "fromYamlArray", "fromJsonArray", "toToml", "include", "tpl", "required", "lookup"],
  ...["now", "date", "dateInZone", "dateModify", "htmlDate", "env", "expandenv", "getHostByName"],
  ...["randAlphaNum", "randAlpha", "randAscii", "randNumeric", "randBytes", "uuidv4"],
];

/** A template gets at a variable only by spelling its name, or through a lone `.` or `$`. */
function spelledIn(text: string): VariablePath[] {
  if (/(?<![\w)])[.$](?![\w.])/.test(text)) return [[]];
  return Array.from(text.matchAll(/(?:\.\w+)+/g), ([chain]) => chain.slice(1).split("."));
}

export class PatchTemplate {
  private readonly parsed: () => Template | TemplateError = lazy(() => orError(() => parseTemplate(this.text)));
  /** It is not run again for each further pool of a fleet. */
  private outOfSteps: TemplateError | undefined;

  constructor(
    readonly text: string,
    readonly path: FieldPath,
  ) {}

  /** Why Cluster API surely cannot parse it. */
  whyRefused(): string | undefined {
    const template = this.parsed();
    if (template instanceof TemplateError) return template.kind === "syntax" ? template.message : undefined;
    const absent = ABSENT_FUNCTIONS.find((name) => template.functions.has(name));
    return absent && `Cluster API does not have the function ${absent}`;
  }

  evaluate(variables: unknown): Evaluation {
    const template = this.outOfSteps ?? this.parsed();
    const reads: VariablePath[] = [];
    const onRead = (path: VariablePath): void => void reads.push(path);
    const output =
      template instanceof TemplateError ? template : orError(() => renderTemplate(template, variables, { onRead }));
    if (output instanceof OutOfSteps) this.outOfSteps = output;
    if (output instanceof TemplateError) {
      const problem = { reason: output.message, isCertain: output.kind !== "unsupported" };
      return { problem, reads: spelledIn(this.text) };
    }
    const parsed = parseValue(output);
    if (!(parsed instanceof TextError)) return { value: parsed.value, reads };
    // The parser's message may quote the output.
    return { problem: { reason: "the template's output is not valid YAML", isCertain: true }, reads };
  }
}
