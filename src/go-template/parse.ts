// Tokens to a tree. Unlike Go, it accepts any function's name, because we know only some of them.
import { errorAt } from "./error.js";
import { refuse, tokensOf, type Token } from "./lex.js";
import { checkDepth, checkLength, checkVariables } from "./limits.js";

type Term =
  | { readonly type: "dot" }
  | { readonly type: "literal"; readonly value: unknown }
  | { readonly type: "variable" | "function"; readonly name: string }
  | { readonly type: "pipeline"; readonly pipeline: Pipeline };

/** A term and the fields after it, as in `$pool.image.name`. */
export type Operand = Term & { readonly fields: readonly string[] };

export type Command = readonly [Operand, ...Operand[]];

export interface Pipeline {
  readonly variables: readonly string[];
  /** `=` and not `:=`. */
  readonly isAssignment: boolean;
  readonly commands: readonly Command[];
  readonly line: number;
}

export interface Control {
  readonly type: "if" | "with" | "range";
  readonly pipeline: Pipeline;
  readonly body: readonly Node[];
  readonly otherwise: readonly Node[];
}

export type Node =
  | Control
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "action"; readonly pipeline: Pipeline }
  | { readonly type: "template"; readonly name: string; readonly pipeline: Pipeline }
  | { readonly type: "break" | "continue" };

export interface Template {
  readonly body: readonly Node[];
  readonly definitions: ReadonlyMap<string, readonly Node[]>;
  /** The names that it calls. Go refuses the text if one of them is not defined. */
  readonly functions: ReadonlySet<string>;
}

const KEYWORDS = new Set(["block", "break", "continue", "define", "else", "end", "if", "range", "template", "with"]);
const CONSTANTS = new Map([
  ["true", true],
  ["false", false],
  ["nil", undefined],
]);

const isBlank = (nodes: readonly Node[]): boolean => nodes.every((node) => node.type === "text" && !node.text.trim());

class Parser {
  readonly definitions = new Map<string, Node[]>();
  readonly functions = new Set<string>();
  #position = 0;
  #depth = 0;
  #scope = { variables: ["$"], ranges: 0 };

  constructor(private readonly tokens: readonly Token[]) {}

  get line(): number {
    return this.tokens[this.#position - 1]?.line ?? 1;
  }

  root(): Node[] {
    const nodes: Node[] = [];
    while (this.#peek()) {
      if (this.#accept("{{", "define")) {
        const name = this.#name();
        this.#expect("}}");
        this.#define(name);
      } else nodes.push(this.#node());
    }
    return nodes;
  }

  #peek(ahead = 0): Token | undefined {
    return this.tokens[this.#position + ahead];
  }

  #next(): Token {
    const token = this.#peek() ?? refuse("an end is missing");
    this.#position++;
    return token;
  }

  #isAt(...texts: string[]): boolean {
    return texts.every((text, ahead) => this.#peek(ahead)?.text === text && this.#peek(ahead)?.type !== "text");
  }

  #accept(...texts: string[]): boolean {
    const isThere = this.#isAt(...texts);
    if (isThere) this.#position += texts.length;
    return isThere;
  }

  #expect(...texts: string[]): void {
    if (!this.#accept(...texts)) refuse(`expected ${texts.join("")}`);
  }

  #nested<T>(parse: () => T): T {
    checkDepth(++this.#depth);
    const result = parse();
    this.#depth--;
    return result;
  }

  #name(): string {
    const { value } = this.#next();
    return typeof value === "string" ? value : refuse("a template's name must be a string");
  }

  #define(name: string): void {
    const outer = this.#scope;
    this.#scope = { variables: ["$"], ranges: 0 };
    const body = this.#nested(() => this.#list());
    this.#expect("{{", "end", "}}");
    this.#scope = outer;
    if (isBlank(this.definitions.get(name) ?? [])) this.definitions.set(name, body);
    else if (!isBlank(body)) refuse("a template is defined twice");
  }

  #list(): Node[] {
    const nodes: Node[] = [];
    while (!this.#isAt("{{", "end") && !this.#isAt("{{", "else")) nodes.push(this.#node());
    return nodes;
  }

  #node(): Node {
    const token = this.#next();
    if (token.type === "text") return { type: "text", text: token.text };
    for (const type of ["if", "with", "range"] as const) {
      if (this.#accept(type)) return this.#nested(() => this.#control(type));
    }
    for (const type of ["break", "continue"] as const) {
      if (this.#accept(type, "}}")) return this.#scope.ranges > 0 ? { type } : refuse(`${type} is outside a range`);
    }
    const isBlock = this.#accept("block");
    if (!isBlock && !this.#accept("template")) return { type: "action", pipeline: this.#pipeline("}}") };
    const name = this.#name();
    const noData = { variables: [], isAssignment: false, commands: [], line: this.line };
    const pipeline = !isBlock && this.#accept("}}") ? noData : this.#pipeline("}}");
    if (isBlock) this.#define(name);
    return { type: "template", name, pipeline };
  }

  #control(type: Control["type"]): Control {
    const outerVariables = this.#scope.variables.length;
    const pipeline = this.#pipeline("}}", type === "range");
    if (type === "range") this.#scope.ranges++;
    const body = this.#list();
    if (type === "range") this.#scope.ranges--;
    let otherwise: Node[] = [];
    if (type !== "range" && this.#accept("{{", "else", type)) otherwise = [this.#nested(() => this.#control(type))];
    else {
      if (this.#accept("{{", "else", "}}")) otherwise = this.#list();
      this.#expect("{{", "end", "}}");
    }
    this.#scope.variables.length = outerVariables;
    return { type, pipeline, body, otherwise };
  }

  #pipeline(end: string, isRange = false): Pipeline {
    const { line } = this;
    const variables: string[] = [];
    let isAssignment = false;
    const declare = (signs: string[]): boolean => {
      const [variable, sign] = [this.#peek(), this.#peek(1)];
      if (variable?.type !== "variable" || !signs.includes(sign?.text ?? "")) return false;
      variables.push(this.#next().text);
      isAssignment = this.#next().text === "=";
      return true;
    };
    if (isRange && declare([","]) && this.#peek()?.type !== "variable") refuse("a range can only declare variables");
    declare([":=", "="]);
    checkVariables(this.#scope.variables.push(...variables));
    const commands = [this.#command(end)];
    while (this.#accept("|") && !this.#isAt(end)) {
      const command = this.#command(end);
      const [{ type, fields }] = command;
      if (type === "literal" || (type === "dot" && fields.length === 0)) refuse("a value is piped into no function");
      commands.push(command);
    }
    this.#expect(end);
    return { variables, isAssignment, commands, line };
  }

  #command(end: string): Command {
    const operands: [Operand, ...Operand[]] = [this.#operand()];
    while (!this.#isAt("|") && !this.#isAt(end)) {
      if (!this.#peek()?.isAfterSpace) refuse(`expected a space or ${end}`);
      operands.push(this.#operand());
    }
    return operands;
  }

  #operand(): Operand {
    const token = this.#next();
    const term = this.#term(token);
    const fields = token.type === "field" && token.text !== "." ? [token.text.slice(1)] : [];
    const canHaveFields = term.type !== "literal" && token.text !== ".";
    while (canHaveFields && this.#peek()?.type === "field" && !this.#peek()?.isAfterSpace && !this.#isAt(".")) {
      fields.push(this.#next().text.slice(1));
    }
    return { ...term, fields };
  }

  #term({ type, text, value }: Token): Term {
    if (type === "field") return { type: "dot" };
    if (type === "literal") return { type, value };
    if (type === "variable") {
      return this.#scope.variables.includes(text) ? { type, name: text } : refuse("a variable is not defined");
    }
    if (text === "(") return { type: "pipeline", pipeline: this.#nested(() => this.#pipeline(")")) };
    if (type !== "word") refuse("a value is missing");
    if (KEYWORDS.has(text)) refuse(`unexpected ${text}`);
    if (CONSTANTS.has(text)) return { type: "literal", value: CONSTANTS.get(text) };
    this.functions.add(text);
    return { type: "function", name: text };
  }
}

export function parseTemplate(text: string): Template {
  checkLength(text.length);
  const parser = new Parser(tokensOf(text));
  try {
    return { body: parser.root(), definitions: parser.definitions, functions: parser.functions };
  } catch (error) {
    throw errorAt(`line ${parser.line}`, error);
  }
}
