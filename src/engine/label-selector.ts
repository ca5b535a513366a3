// A label selector, as kubectl's `--selector` takes it.
import { labelOf } from "./kube-object.js";

export type LabelSelector = (object: object) => boolean;

const KEY = String.raw`\s*([\w./-]+)\s*`;
const PRESENCE = new RegExp(String.raw`^\s*(!?)${KEY}$`);
const EQUALITY = new RegExp(String.raw`^${KEY}(!=|==?)\s*([\w.-]*)\s*$`);
const SET = new RegExp(String.raw`^${KEY}\s(in|notin)\s*\(([\w\s.,-]*)\)\s*$`);

function requirementOf(text: string): LabelSelector | undefined {
  const [, not, name] = PRESENCE.exec(text) ?? [];
  if (name) return (object) => (labelOf(object, name) === undefined) === (not === "!");
  const [, key, operator, list = ""] = EQUALITY.exec(text) ?? SET.exec(text) ?? [];
  if (!key) return undefined;
  const values = new Set<string | undefined>(list.split(",").map((value) => value.trim()));
  return (object) => values.has(labelOf(object, key)) !== (operator === "!=" || operator === "notin");
}

/** Undefined if the text is malformed or empty. */
export function parseLabelSelector(text: string): LabelSelector | undefined {
  const requirements = text.split(/,(?![^()]*\))/).map(requirementOf);
  return requirements.includes(undefined) ? undefined : (object) => requirements.every((meets) => meets?.(object));
}
