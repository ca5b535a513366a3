import fc from "fast-check";
import t from "tap";
import { parseAllDocuments } from "yaml";
import { TextFile } from "../../src/edit/text-file.js";
import type { Remedy } from "../../src/engine/remedy.js";
import { documentsIn } from "../../src/repository/located.js";
import { propertyRuns } from "../support/property-runs.js";

/** The bytes after the edit of one field, which the product's own reader locates. Undefined if there is none. */
function edit(bytes: Buffer, index: number, path: (string | number)[], remedy: Remedy, rendered?: object) {
  const file = new TextFile("a.yaml", "a.yaml", bytes);
  const { value, positionOf } = documentsIn(file.source)[index];
  const rewrite = file.rewrite(positionOf(path), rendered ?? (value as object), path, remedy);
  return rewrite && file.bytesWith(rewrite.splices);
}

const SLOT = "\0";
const VERSIONS = ["1.32.9", "1.32.90", "1.33.4", "11.32.9"];
const version = fc.constantFrom(...VERSIONS);
const comment = fc.constantFrom("", "", " # 1.32.9", "  # &a0 1.32.9, grüße 🌱", " #: 'x");

const scalar = fc.record({
  version,
  quote: fc.constantFrom("", '"', "'"),
  isAnchored: fc.boolean(),
  isAlias: fc.constantFrom(false, false, true),
  tag: fc.constantFrom("", "", "!!str "),
  comment,
  isOnNextLine: fc.constantFrom(false, false, true),
});

const { node } = fc.letrec((tie) => ({
  node: fc.record({
    isList: fc.boolean(),
    isFlow: fc.boolean(),
    isWrapped: fc.boolean(),
    comment,
    children: fc.array(fc.oneof({ maxDepth: 2 }, scalar, tie("node")), { minLength: 1, maxLength: 4 }),
  }),
}));

/** Each scalar that is spelled out stands as a SLOT in the text. Each field knows the slot that supplies it. */
function layOut(documents) {
  const slots: string[] = [];
  const fields: { index: number; path: (string | number)[]; slot: number }[] = [];
  const texts = documents.map((root, index) => {
    const anchors = new Map<string, number>();
    const print = (item, path, inFlow: boolean): string => {
      const indent = "  ".repeat(path.length);
      if (!item.children) {
        const [start, end] = inFlow ? ["", ""] : [item.isOnNextLine ? `${item.comment}\n${indent}` : "", item.comment];
        // Names are used again, and one is the start of another.
        const name = ["a", "a0", "a"][slots.length % 3];
        const isAlias = item.isAlias && anchors.has(name);
        fields.push({ index, path, slot: isAlias ? anchors.get(name)! : slots.length });
        if (isAlias) return `${start}*${name}${end || " "}`;
        if (item.isAnchored) anchors.set(name, slots.length);
        slots.push(item.version);
        return `${item.isAnchored ? `&${name} ` : ""}${item.tag}${start}${item.quote}${SLOT}${item.quote}${end}`;
      }
      const isFlow = inFlow || item.isFlow;
      const entries = item.children.map((child, at) => {
        const key = item.isList ? at : `schlüssel${at}`;
        const start = item.isList ? (isFlow ? "" : "- ") : `${key}: `;
        return start + print(child, [...path, key], isFlow);
      });
      const comma = item.isWrapped ? `,${item.comment}\n ${indent}` : ",";
      if (isFlow) return item.isList ? `[${entries.join(comma)}]` : `{ ${entries.join(comma)}}`;
      return `${item.comment}${entries.map((entry) => `\n${indent}${entry}`).join("")}`;
    };
    return `${print(root, [], false)}\n`;
  });
  return { template: texts.join("--- # 1.32.9\n"), slots, fields };
}

const ENCODINGS = {
  plain: (text: string) => Buffer.from(text),
  "byte-order mark": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16, big-endian": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "a comment in Latin-1": (text: string) =>
    Buffer.concat([Buffer.from("# gr\xfc\xdfe \xe9\n", "latin1"), Buffer.from(text)]),
};

t.test("an edit changes its own value, and no other byte", async (t) => {
  const property = fc.property(
    fc.array(node, { minLength: 1, maxLength: 3 }),
    fc.nat(),
    fc.constantFrom("1.34.2", "1.100.10", "2.0.0"),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom(...Object.keys(ENCODINGS)),
    (documents, choice, value, lineEnd, encoding) => {
      const { template, slots, fields } = layOut(documents);
      const textWith = (values: string[]) =>
        template
          .split(SLOT)
          .map((part, at) => part + (values[at] ?? ""))
          .join("");
      const saved = (values: string[]) => ENCODINGS[encoding](textWith(values).replaceAll("\n", lineEnd));
      const { index, path, slot } = fields[choice % fields.length];
      const wanted = slots.with(slot, value);
      const result = edit(saved(slots), index, path, { type: "set", value });
      // Another parser confirms that this slot is the field's.
      const document = parseAllDocuments(textWith(wanted))[index].toJS();
      return result?.equals(saved(wanted)) === true && path.reduce((parent, key) => parent[key], document) === value;
    },
  );
  t.doesNotThrow(() => fc.assert(property, propertyRuns({ quick: 300, full: 5000 })));
});

const set = (value: string): Remedy => ({ type: "set", value });
const QUOTE: Remedy = { type: "quote" };
const RENAME: Remedy = { type: "move", key: "w" };
const NEST: Remedy = { type: "move", key: "w", inner: "name" };

// The field is `v`. Where a template or variable changes its value, the last column has what is rendered.
const cases: [name: string, before: string, remedy: Remedy, after: string | undefined, rendered?: unknown][] = [
  ["text that would become a number gets quotes", "v: 1.2.3", set("24.04"), 'v: "24.04"'],
  ["a number that a template quotes stays one", "v: 1.32", set("1.33"), "v: 1.33", "1.32"],
  ["unless it would lose a digit", "v: 1.29", set("1.30"), 'v: "1.30"', "1.29"],
  ["other text is escaped", "v: 'a'", set("it's: #1"), `v: "it's: #1"`],
  ["a placeholder's default", "v: ${V:=1.2.3} # 1.2.3", set("1.3.0"), "v: ${V:=1.3.0} # 1.2.3", "1.2.3"],
  ["its other form", 'v: "${V:-1.2.3}"', set("1.3.0"), 'v: "${V:-1.3.0}"', "1.2.3"],
  ["a generator's literal", "{v: V=1.2.3, u: U=1.2.3}", set("1.3.0"), "{v: V=1.3.0, u: U=1.2.3}", "1.2.3"],
  ["a block", "v: |-\n  1.2.3\n", set("1.3.0"), "v: |-\n  1.3.0\n"],
  ["a placeholder without a default", "v: ${V} # 1.2.3", set("1.3.0"), undefined, "1.2.3"],
  ["a longer version", "v: 1.2.30", set("1.3.0"), undefined, "1.2.3"],
  ["two candidates", "v: 'a=1.2.3 b=1.2.3'", set("1.3.0"), undefined, "1.2.3"],
  ["a value in parts", "v: 1.${MINOR}.3", set("1.3.0"), undefined, "1.2.3"],
  ["a number keeps its spelling", "v: 1.30 # a", QUOTE, 'v: "1.30" # a'],
  ["a number behind an alias", "u: &n 010\nv: *n", QUOTE, 'u: &n "010"\nv: *n'],
  ["a boolean in brackets", "{v: no}", QUOTE, '{v: "no"}'],
  ["a number that lost its quotes on the way", 'v: "1.30"', QUOTE, undefined, 1.3],
  ["a key", "u: 1\nv: 10 # v: 10", RENAME, "u: 1\nw: 10 # v: 10"],
  ["a key above a list", "v: # u:\r\n  # a\r\n  - x\r\n", RENAME, "w: # u:\r\n  # a\r\n  - x\r\n"],
  ["a key in JSON", '{"u":1,"v":[1]}', RENAME, '{"u":1,"w":[1]}'],
  ["a key whose successor is there", "v: 1\nw: 2", RENAME, undefined],
  ["into a map", "v: 'a' # b", NEST, "w: { name: 'a' } # b"],
  ["into a map in JSON", '{"v": "a"}', NEST, '{"w": { "name": "a" }}'],
  ["no placeholder goes into brackets", "v: ${A}", NEST, undefined, "a"],
  ["an anchor does not move to the map", "v: &p a", NEST, undefined],
];

t.test("spellings", async (t) => {
  for (const [name, before, remedy, after, v] of cases) {
    t.equal(edit(Buffer.from(before), 0, ["v"], remedy, v === undefined ? v : { v })?.toString(), after, name);
  }
});

t.test("a line that is no longer there gets no edit", async (t) => {
  const position = { file: "a.yaml", line: 1, column: 4, text: "v: 1.2.3" };
  const file = new TextFile("a.yaml", "a.yaml", Buffer.from("u: 1.2.3"));
  t.equal(file.rewrite(position, { v: "1.2.3" }, ["v"], set("1.3.0")), undefined);
});
