// The tables that providers fill. Each provider's own tests cover its rows.
import t from "tap";
import { FieldPath } from "../../../src/engine/field-path.js";
import { frozen } from "../../../src/engine/frozen.js";
import { fields } from "../../../src/providers/gardener/fields.js";
import { zeroAsUnset } from "../../../src/providers/gardener/frozen.js";
import { checkContainment, checkOverlaps } from "../../../src/providers/gardener/ranges.js";
import { anyText, between, choice, required, unique } from "../../../src/providers/gardener/text-format.js";

const root = FieldPath.of("spec");
const lines = (violations) => Array.from(violations, ({ path, message }) => `${path}: ${message}`);

t.test("frozen", async (t) => {
  const check = frozen(
    ["vpc.id", { path: "zones[].range", onceSet: true }, { path: "label", read: zeroAsUnset, advice: "keep it" }],
    { advice: "restore it" },
  );
  const zones = (...ranges) => ({ zones: ranges.map((range) => ({ range })) });
  for (const [name, old, now, expected] of [
    ["a parent goes", { vpc: { id: "a" } }, {}, ['spec.vpc.id: id cannot change from "a" to unset; restore it']],
    ["an empty text counts", {}, { vpc: { id: "" } }, ['spec.vpc.id: id cannot change from unset to ""; restore it']],
    ["unless the row reads it as unset", {}, { label: "" }, []],
    ["a row's advice", { label: "a" }, { label: "b" }, ['spec.label: label cannot change from "a" to "b"; keep it']],
    ["a field that may be set once", zones(undefined), zones("a"), []],
    ["an item is appended", zones("a"), zones("a", "b"), []],
    ["the last item goes", zones("a", "b"), zones("a"), []],
    [
      "items pair by index",
      zones("a", "b"),
      zones("b"),
      ['spec.zones[0].range: range cannot change from "a" to "b"; restore it'],
    ],
    ["there is no old config", undefined, { vpc: { id: "a" } }, []],
  ]) {
    t.strictSame(lines(check(now, old, root)), expected, name);
  }
});

t.test("fields", async (t) => {
  const check = fields({
    "gpu.count": required(between(1)),
    mode: choice(["fast", "safe"]),
    "disks[].tags[]": unique(anyText("a tag")),
  });
  for (const [name, config, expected] of [
    ["a required field without its parent", {}, []],
    ["with its parent", { gpu: {} }, ["spec.gpu.count: count is required; use 1 or more"]],
    ["zero is a value", { gpu: { count: 0 } }, ["spec.gpu.count: count 0 is not valid; use 1 or more"]],
    [
      "the nearest choice is first",
      { mode: "Safe" },
      ['spec.mode: mode "Safe" is not valid; use one of "safe", "fast"'],
    ],
    [
      "a repeat",
      { disks: [{ tags: ["a", "a"] }] },
      ['spec.disks[0].tags[1]: "a" in tags is listed twice; remove the duplicate'],
    ],
    ["an invalid item", { disks: [{}, { tags: [""] }] }, ['spec.disks[1].tags[0]: "" in tags is not valid; use a tag']],
  ]) {
    t.strictSame(lines(check(config, root)), expected, name);
  }
});

t.test("ranges", async (t) => {
  const range = (name, text, more = {}) => ({ name, text, path: root.child(name), ...more });
  const inside = [undefined, range("absent", undefined), range("net", "10.0.0.0/16")];
  const table = [
    range("a", "10.0.0.0/24", { isSubnet: true, inside }),
    range("b", "10.0.0.0/8", { isSubnet: true, inside }),
    range("c", "10.0.0.0/25"),
    range("d", "malformed", { isSubnet: true, inside }),
  ];
  t.strictSame(lines(checkContainment(table)), [
    'spec.b: b "10.0.0.0/8" is not inside net "10.0.0.0/16"; use a range within it, or widen net',
  ]);
  t.strictSame(lines(checkOverlaps(table)), [
    'spec.b: b "10.0.0.0/8" overlaps a "10.0.0.0/24"; use a range outside it',
  ]);
});
