// Runs a parsed template.
import { childOf, isList } from "../engine/json.js";
import { errorAt, fail, unsupported } from "./error.js";
import { printed } from "./format.js";
import { FUNCTIONS } from "./functions/index.js";
import { argumentsFor, variadic, type Definition } from "./functions/signature.js";
import { checkDepth, checkLength, spend, spendOn, stepBudget } from "./limits.js";
import type { Command, Control, Node, Operand, Pipeline, Template } from "./parse.js";
import { Reads, type Traced } from "./reads.js";
import { Integer, isMap, isNil, sortedEntries, STRING_MAP, typeOf, Unordered, Version } from "./values.js";

/** Gets and returns the values of values.ts, and may throw a `TemplateError`. */
export type TemplateFunction = (...values: unknown[]) => unknown;

export interface RenderOptions {
  /** Go's option `missingkey`. */
  readonly missingKey?: "error" | "zero";
  readonly functions?: Record<string, TemplateFunction>;
  /** Gets each path into the data that the result depends on, or a parent of it. A path may come twice. */
  readonly onRead?: (path: readonly string[]) => void;
}

type Jump = "break" | "continue" | undefined;

const NO_VALUE: Traced = { value: undefined };

function* rounds(value: unknown, variables: number): Iterable<[key: unknown, item: unknown]> {
  if (isList(value)) for (const [index, item] of value.entries()) yield [new Integer(index), item];
  else if (isMap(value)) {
    spendOn(Object.keys(value));
    yield* sortedEntries(value);
  } else if (value instanceof Integer && variables < 2) {
    for (let index = 0; index < value.value; index++) yield [undefined, new Integer(index, value.type)];
  } else if (value instanceof Unordered) unsupported("a range in random order");
  else if (!isNil(value)) fail(`range cannot iterate over ${typeOf(value)}`);
}

class Execution {
  output = "";
  line = 1;
  #depth = 0;
  #variables: { name: string; traced: Traced }[] = [];

  constructor(
    private readonly template: Template,
    private readonly options: RenderOptions,
    private readonly reads: Reads,
  ) {}

  run(body: readonly Node[], dot: Traced): void {
    const outer = this.#variables;
    this.#variables = [{ name: "$", traced: dot }];
    this.#list(body, dot);
    this.#variables = outer;
  }

  #list(nodes: readonly Node[], dot: Traced): Jump {
    checkDepth(this.#depth++);
    const outerVariables = this.#variables.length;
    let jump: Jump;
    for (const node of nodes) if ((jump = this.#node(node, dot))) break;
    this.#variables.length = outerVariables;
    this.#depth--;
    return jump;
  }

  #node(node: Node, dot: Traced): Jump {
    spend(1);
    if ("body" in node) {
      const outerVariables = this.#variables.length;
      const jump = node.type === "range" ? this.#range(node, dot) : this.#branch(node, dot);
      this.#variables.length = outerVariables;
      return jump;
    }
    if (node.type === "text") this.output += node.text;
    else if (node.type === "template") {
      const data = this.#pipeline(node.pipeline, dot);
      this.run(this.template.definitions.get(node.name) ?? fail("a template is not defined"), data);
    } else if (node.type === "action") {
      const result = this.#pipeline(node.pipeline, dot);
      if (node.pipeline.variables.length > 0) return undefined;
      spendOn(result.value);
      this.output += printed(this.reads.use(result) ?? "<no value>");
    } else return node.type;
    checkLength(this.output.length);
    return undefined;
  }

  #branch({ type, pipeline, body, otherwise }: Control, dot: Traced): Jump {
    const result = this.#pipeline(pipeline, dot);
    return this.reads.test(result) ? this.#list(body, type === "with" ? result : dot) : this.#list(otherwise, dot);
  }

  #range({ pipeline, body, otherwise }: Control, dot: Traced): Jump {
    const { variables } = pipeline;
    let isEmpty = true;
    for (const round of rounds(this.reads.use(this.#pipeline(pipeline, dot)), variables.length)) {
      spend(1);
      isEmpty = false;
      const values = round.slice(-variables.length);
      for (const [index, name] of variables.entries()) this.#variable(name).traced = { value: values[index] };
      if (this.#list(body, { value: round[1] }) === "break") break;
    }
    // In Go, a break in the else part ends only this range.
    return isEmpty && this.#list(otherwise, dot) === "continue" ? "continue" : undefined;
  }

  #variable(name: string): { traced: Traced } {
    return this.#variables.findLast((variable) => variable.name === name) ?? fail("a variable is not defined");
  }

  #pipeline({ commands, variables, isAssignment, line }: Pipeline, dot: Traced): Traced {
    checkDepth(this.#depth++);
    this.line = line;
    let piped: Traced | undefined;
    for (const command of commands) {
      piped = this.#command(command, dot, piped);
      if (piped.value === null) piped = NO_VALUE;
    }
    const traced = piped ?? NO_VALUE;
    for (const name of variables) {
      if (isAssignment) this.#variable(name).traced = traced;
      else this.#variables.push({ name, traced });
    }
    this.#depth--;
    return traced;
  }

  #command([first, ...operands]: Command, dot: Traced, piped?: Traced): Traced {
    const field = first.fields.at(-1);
    if (field === undefined && first.type === "function") return this.#call(first.name, operands, dot, piped);
    if (first.type === "literal" && first.value === undefined) fail("nil is not a command");
    if (operands.length === 0 && !piped) return this.#operand(first, dot);
    if (field === undefined) fail("only a function takes arguments");
    const receiver = this.#operand({ ...first, fields: first.fields.slice(0, -1) }, dot);
    if (receiver.value === undefined) return this.#field(receiver, field);
    return receiver.value instanceof Version ? unsupported("this method") : fail("only a function takes arguments");
  }

  #operand(operand: Operand, dot: Traced): Traced {
    spend(1 + operand.fields.length);
    let traced = dot;
    if (operand.type === "literal") traced = { value: operand.value };
    else if (operand.type === "variable") traced = this.#variable(operand.name).traced;
    else if (operand.type === "function") traced = this.#call(operand.name, [], dot);
    else if (operand.type === "pipeline") traced = this.#pipeline(operand.pipeline, dot);
    for (const field of operand.fields) traced = this.#field(traced, field);
    return traced;
  }

  #field(receiver: Traced, name: string): Traced {
    const { value } = receiver;
    const { missingKey } = this.options;
    if (value instanceof Version) return { value: childOf(value.methods, name) ?? unsupported("this method") };
    if (value !== undefined && !isMap(value)) fail(`${typeOf(this.reads.use(receiver))} has no fields`);
    const child = this.reads.step(receiver, name, childOf(value, name));
    if (child.value !== undefined) return child;
    if (missingKey === "error") fail("a key is missing");
    return missingKey === "zero" && value ? { value: typeOf(value) === STRING_MAP ? "" : null } : child;
  }

  #call(name: string, operands: readonly Operand[], dot: Traced, piped?: Traced): Traced {
    if (name === "and" || name === "or") {
      let last: Traced | undefined;
      for (const operand of operands) {
        last = this.#operand(operand, dot);
        if (this.reads.test(last) === (name === "or")) return last;
      }
      return piped ?? last ?? fail(`${name}: wrong number of arguments`);
    }
    const own = childOf(this.options.functions, name) as TemplateFunction | undefined;
    const definition = own ? variadic([], "any", own) : (FUNCTIONS.get(name) ?? unsupported(`the function ${name}`));
    const given = operands.map((operand, index) => {
      const traced = this.#operand(operand, dot);
      // A constant such as 2.0 takes the type of its parameter.
      const isInt = operand.type === "literal" && definition.parameters[index] === "int";
      return isInt && Number.isSafeInteger(traced.value) ? { value: new Integer(traced.value as number) } : traced;
    });
    try {
      return this.#apply(definition, piped ? [...given, piped] : given);
    } catch (error) {
      throw errorAt(name, error);
    }
  }

  #apply(definition: Definition, given: readonly Traced[]): Traced {
    const values = given.map(({ value }) => value);
    const [position, keys] = definition.looksUp?.(values) ?? [];
    let found: Traced | undefined;
    for (const [index, traced] of given.entries()) {
      if (index === position) found = keys?.reduce((parent: Traced, key) => this.#lookUp(parent, key), traced);
      else spendOn(this.reads.use(traced));
    }
    const value = definition.call(...(argumentsFor(definition, values) as never[]));
    if (typeof value === "string") checkLength(value.length);
    if (found && found.value === value) return found;
    if (found) this.reads.use(found);
    return { value };
  }

  #lookUp(parent: Traced, key: unknown): Traced {
    const segment = key instanceof Integer ? Number(key.value) : typeof key === "string" ? key : "";
    if (typeof parent.value === "string") spendOn(parent.value);
    return this.reads.step(parent, String(segment), childOf(parent.value, segment));
  }
}

export function renderTemplate(template: Template, data: unknown, options: RenderOptions = {}): string {
  const reads = new Reads(options.onRead);
  const execution = new Execution(template, options, reads);
  try {
    stepBudget.during(() => {
      execution.run(template.body, { value: data ?? undefined, path: [] });
    });
    return execution.output;
  } catch (error) {
    throw errorAt(`line ${execution.line}`, error);
  } finally {
    reads.finish();
  }
}
