// Values to text, as Go's fmt does it.
import { isList } from "../engine/json.js";
import { unsupported } from "./error.js";
import { checkLength, spendOn } from "./limits.js";
import { Integer, isMap, isNil, sortedEntries, typeOf, Unordered, Version } from "./values.js";

interface Verb {
  readonly letter: string;
  readonly flags: string;
  readonly width: number;
  readonly precision?: number;
}

const PLAIN: Verb = { letter: "v", flags: "", width: 0 };
const BASES: Record<string, number> = { v: 10, d: 10, x: 16, X: 16, o: 8, b: 2 };

export function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}

export function quoted(text: string): string {
  const escaped = text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    const letter = 'abfnrtv"\\'['\x07\b\f\n\r\t\v"\\'.indexOf(character)];
    const code = character.codePointAt(0) ?? 0;
    return `\\${letter ?? (code < 0x80 ? `x${hex(code, 2)}` : code < 0x10000 ? `u${hex(code, 4)}` : `U${hex(code, 8)}`)}`;
  });
  return `"${escaped}"`;
}

function padded(text: string, { flags, width }: Verb, sign = ""): string {
  if (width === 0) return sign + text;
  const missing = Math.max(0, width - sign.length - Array.from(text).length);
  spendOn(" ".repeat(missing));
  if (flags.includes("-")) return sign + text + " ".repeat(missing);
  return flags.includes("0") ? sign + "0".repeat(missing) + text : " ".repeat(missing) + sign + text;
}

function signed(digits: string, isNegative: boolean, verb: Verb): string {
  return padded(digits, verb, isNegative ? "-" : verb.flags.includes("+") && verb.letter !== "v" ? "+" : "");
}

function floatDigits(size: number, { letter, precision }: Verb): string | undefined {
  if ("vg".includes(letter) && precision === undefined) {
    const isPlain = size === 0 || (size >= 1e-4 && size < 1e6);
    return isPlain ? String(size) : size.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
  }
  if (!"vgbxXf".includes(letter)) return undefined;
  if (letter !== "f" || size >= 1e21) unsupported("this format of a float");
  // Go rounds a half to the even digit, and JavaScript upwards.
  const tie = new RegExp(String.raw`^(\d+\.\d{${precision ?? 6}})(?<=[02468]\.?)50*$`).exec(size.toFixed(100));
  return tie?.[1]?.replace(/\.$/, "") ?? size.toFixed(precision ?? 6);
}

function formattedText(text: string, verb: Verb): string | undefined {
  const { letter, precision, flags } = verb;
  if (letter === "x" || letter === "X")
    return padded(inCase(Buffer.from(text).subarray(0, precision).toString("hex"), verb), verb);
  const start = precision === undefined ? text : Array.from(text).slice(0, precision).join("");
  if (letter === "q") return flags.includes("+") ? unsupported("this format") : padded(quoted(start), verb);
  return "vs".includes(letter) ? padded(start, verb) : undefined;
}

function inCase(digits: string, { letter }: Verb): string {
  return letter === "X" ? digits.toUpperCase() : digits;
}

/** Undefined if the verb is not for this type. */
function formattedScalar(value: unknown, verb: Verb): string | undefined {
  if (typeof value === "string") return formattedText(value, verb);
  if (typeof value === "number") {
    const digits = floatDigits(Math.abs(value), verb);
    return digits && signed(digits, value < 0 || Object.is(value, -0), verb);
  }
  if (value instanceof Integer) {
    if (verb.precision !== undefined || verb.letter === "q") unsupported("this format of an integer");
    const base = BASES[verb.letter];
    return base ? signed(inCase(value.value.toString(base).replace("-", ""), verb), value.value < 0, verb) : undefined;
  }
  if (value instanceof Version) return formattedText(value.text, verb) ?? unsupported("this format of a version");
  return "vt".includes(verb.letter) ? padded(String(value), verb) : undefined;
}

function formatted(value: unknown, verb: Verb): string {
  if (isNil(value)) return verb.letter === "v" ? padded("<nil>", verb) : `%!${verb.letter}(<nil>)`;
  if (value instanceof Unordered) unsupported("a list in random order");
  const part = (item: unknown): string => (isNil(item) ? "<nil>" : formatted(item, verb));
  if (isList(value)) return `[${value.map(part).join(" ")}]`;
  if (isMap(value))
    return `map[${sortedEntries(value)
      .map((entry) => entry.map(part).join(":"))
      .join(" ")}]`;
  const text = formattedScalar(value, verb);
  if (text !== undefined) return text;
  if (verb.flags.includes("+")) unsupported("this format");
  return `%!${verb.letter}(${typeOf(value)}=${formatted(value, { ...verb, letter: "v" })})`;
}

/** Go's `%v`. */
export function printed(value: unknown): string {
  return typeof value === "string" ? value : formatted(value, PLAIN);
}

export function printf(format: string, ...values: unknown[]): string {
  let used = 0;
  const text = format.replace(
    /%([-+0]*)(\d{0,3})(?:\.(\d{0,2}))?(.?)/gs,
    (_whole, flags: string, width: string, precision: string | undefined, letter: string) => {
      if (letter === "%") return "%";
      if (!/[vsdqtfgxXob]/.test(letter)) unsupported("this format");
      if (used === values.length) return `%!${letter}(MISSING)`;
      const verb = {
        letter,
        flags,
        width: Number(width),
        precision: precision === undefined ? undefined : Number(precision),
      };
      return formatted(values[used++], verb);
    },
  );
  const extra = values.slice(used).map((value) => (isNil(value) ? "<nil>" : `${typeOf(value)}=${printed(value)}`));
  return extra.length > 0 ? `${text}%!(EXTRA ${extra.join(", ")})` : text;
}

/** Refuses a result that is too long before it is built. */
export function joined(parts: readonly string[], separator: string): string {
  checkLength((parts.length - 1) * separator.length);
  return parts.join(separator);
}
