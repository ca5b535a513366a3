// A function's Go signature, against which a call is checked.
import { isList, type JsonObject } from "../../engine/json.js";
import { fail, unsupported } from "../error.js";
import { ANY_MAP, Unordered, typeOf, type Integer } from "../values.js";

/** What a function gets for each type of parameter. */
interface Arguments {
  any: unknown;
  /** Any value, and even a list in random order. */
  unordered: unknown;
  string: string;
  bool: boolean;
  int: number;
  list: unknown[];
  map: JsonObject;
}

type Parameter = keyof Arguments;
type ArgumentsOf<Parameters extends readonly Parameter[]> = {
  [Index in keyof Parameters]: Arguments[Parameters[Index]];
};

export interface Definition {
  readonly parameters: readonly Parameter[];
  readonly rest?: Parameter;
  readonly call: (...values: never[]) => unknown;
  /** For a function that needs only one part of an argument: its position, and the keys of that part. */
  readonly looksUp?: (values: readonly unknown[]) => [position: number, keys: unknown[]];
}

export type Functions = Record<string, Definition>;

export function fixed<const Parameters extends Parameter[]>(
  parameters: Parameters,
  call: (...values: ArgumentsOf<Parameters>) => unknown,
): Definition {
  return { parameters, call: call };
}

export function variadic<const Parameters extends Parameter[], Rest extends Parameter>(
  parameters: Parameters,
  rest: Rest,
  call: (...values: [...ArgumentsOf<Parameters>, ...Arguments[Rest][]]) => unknown,
): Definition {
  return { parameters, rest, call: call };
}

/** More would overflow the stack. */
const MAX_ARGUMENTS = 10_000;

function argumentFor(parameter: Parameter, value: unknown): unknown {
  if (parameter === "unordered") return value;
  if (value instanceof Unordered) unsupported("a list in random order");
  if (parameter === "any") return value ?? null;
  if (parameter === "map" && value === undefined) return {};
  const fits = parameter === "list" ? isList(value) : typeOf(value) === (parameter === "map" ? ANY_MAP : parameter);
  if (!fits) fail(`expected ${parameter}, but got ${value === undefined ? "no value" : typeOf(value)}`);
  return parameter === "int" ? Number((value as Integer).value) : value;
}

export function argumentsFor({ parameters, rest }: Definition, values: readonly unknown[]): unknown[] {
  if (values.length < parameters.length) fail("too few arguments");
  if (values.length > MAX_ARGUMENTS) unsupported(`a call with more than ${MAX_ARGUMENTS} arguments`);
  return values.map((value, index) => argumentFor(parameters[index] ?? rest ?? fail("too many arguments"), value));
}
