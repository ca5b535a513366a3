// Edits that nobody wrote: any field of the schema gets a value that is chosen by its type.
import type { ExampleEdits } from "../../../../src/engine/rule.js";
import type { Field, Fields } from "../fields.js";
import { FUTURE, PAST } from "../profiles.js";
import type { Random } from "../random.js";
import { letters } from "./edit.js";

const VALUES_BY_TYPE: Record<string, unknown[]> = {
  string: ["", "x", "other", "Not valid!", "a.b/c", "A_b", "1", letters(64), letters(260)],
  boolean: [true, false],
  integer: [-1, 0, 1, 2, 3, 10, 65, 101, 1024, 100_000],
  number: [-0.1, 0, 0.5, 1, 1.1, 100],
  Duration: ["-1s", "0s", "500ms", "1s", "1m", "29m", "1h", "25h", "720h", "2161h", "1d"],
  Quantity: ["-1", 0, "1", "100m", "1500u", "0.5", "10Mi", "1Gi", "100Gi", 2, "1GB"],
  Time: [PAST, FUTURE, "2099-01-01", "2099-02-30T00:00:00Z"],
  IntOrString: [-1, 0, 1, "0%", "50%", "150%", "1"],
  RawExtension: [{}],
  object: [{}],
  map: [{}],
  array: [[]],
};
const OF_ANY_TYPE = [true, 7, 1.5, "7", [], {}, ["x"]];
const KEYS = ["cpu", "memory", "gpu", "architecture", "a", "example.com/a", "not valid", ""];

/** Puts an index or a key in place of each `*`: one that the object has, if it can. */
function locate(object: unknown, pattern: string, fields: Fields, random: Random) {
  let [pointer, reached, value] = ["", "", object];
  for (const segment of pattern.split("/").slice(1)) {
    const keys = typeof value === "object" ? Object.keys(value) : [];
    let key = segment;
    if (segment === "*" && fields.get(reached)?.type === "array") key = keys.length > 0 ? random.pick(keys) : "0";
    else if (segment === "*") key = random.pick(keys.length > 0 && random.percent(70) ? keys : KEYS);
    [pointer, reached, value] = [`${pointer}/${key.replaceAll("/", "~1")}`, `${reached}/${segment}`, value?.[key]];
  }
  return { pointer, value };
}

function changesOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return [[...value, ...value.slice(0, 1)], value.toReversed(), value.slice(1)];
  if (typeof value === "string") return [value.toUpperCase(), `${value}0`, value.slice(0, -1), ` ${value}`];
  return typeof value === "number" ? [value + 1, value - 1] : [];
}

function valueFor({ type, values }: Field, old: unknown, random: Random): unknown {
  if (random.percent(3)) return random.pick(OF_ANY_TYPE);
  if (old !== undefined && random.percent(45)) return random.pick([null, null, ...changesOf(old)]);
  return random.pick(values.length > 0 && random.percent(55) ? values : VALUES_BY_TYPE[type]);
}

/** Edits one field of `object`, which stands at `prefix`. Half of the edits prefer a field beside or in what it has. */
export function derivedEdit(object: unknown, prefix: string, fields: Fields, random: Random): ExampleEdits {
  const patterns = [...fields.keys()];
  for (let tries = random.percent(50) ? 1 : 12; ; tries--) {
    const pattern = random.pick(patterns);
    const { pointer, value } = locate(object, pattern, fields, random);
    const parent = pointer
      .split("/")
      .slice(1, -1)
      .reduce((each, key) => each?.[key], object);
    if (tries === 1 || parent !== undefined)
      return { [prefix + pointer]: valueFor(fields.get(pattern)!, value, random) };
  }
}
