import { parseTemplate, renderTemplate, TemplateError, type RenderOptions } from "../../../src/go-template/index.js";

export const DATA = {
  name: "Shop-eu",
  blank: "",
  city: " Zürich 😀\n",
  version: "v1.31.2",
  count: 3,
  zero: 0,
  ratio: 2.5,
  bytes: 1048576,
  on: true,
  off: false,
  nothing: null,
  none: [],
  zones: ["b", "a", "b"],
  mixed: [1, null, "<x>", { a: [] }],
  bare: {},
  labels: { z: "1", a: "2", 10: "x", 9: "y" },
  image: { name: "flatcar", disk: { size: 30, type: "" }, tag: null },
  pools: [{ name: "a", size: 1 }, { name: "b" }],
  builtin: { cluster: { name: "shop", network: { pods: ["10.0.0.0/16"] } } },
};

export type Result = string | { error: TemplateError["kind"] };

export function render(text: string, options?: RenderOptions, data: unknown = DATA): Result {
  try {
    return renderTemplate(parseTemplate(text), data, options);
  } catch (error) {
    if (error instanceof TemplateError) return { error: error.kind };
    throw error;
  }
}
