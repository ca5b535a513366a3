// A value such as "${REGION}" is refused for what it is, and not with advice that would mislead.
import { placeholder } from "./command-rules.js";
import type { Finding } from "./finding.js";
import { isList } from "./json.js";
import { repeatDetector } from "./lists.js";

export function hasPlaceholder(value: unknown): value is string {
  return typeof value === "string" && value.includes("${") && value.includes("}", value.indexOf("${"));
}

/** A text that starts with a placeholder. Further in, `${` may as well be a part of a password. */
const LEADING_PLACEHOLDER = /^\$\{\w+(?:\}|:?=|:-)/;

/** Undefined unless the value is a text with a placeholder, or a list with such a text. It never shows a default. */
export function placeholderMessage(value: unknown, mayShow: (text: string) => boolean): string | undefined {
  const text = (isList(value) ? value : [value]).find(hasPlaceholder);
  if (text === undefined) return undefined;
  const name = /\$\{(\w{0,200})/.exec(text)?.[1] ?? "";
  const found = LEADING_PLACEHOLDER.test(text) || mayShow(text) ? `the placeholder \${${name}}` : "a placeholder";
  const advice = 'fill it with "substitute" in the config file, or with --substitute FILE';
  return `the value holds ${found}, so it cannot be checked; ${advice}`;
}

/** Several rules may refuse one value. */
export function withEachPlaceholderOnce(findings: readonly Finding[]): Finding[] {
  const isRepeat = repeatDetector();
  return findings.filter(({ rule, field, level }) => rule !== placeholder.id || !isRepeat(`${level} ${field}`));
}
