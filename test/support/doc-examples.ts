import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./examples.js";

/** The text of each code block of a page under docs/ that is in this language. */
export function codeBlocks(page: string, language: string): string[] {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
}
