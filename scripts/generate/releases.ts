// The manual's list of the upstream releases that we follow.
import { readFile } from "node:fs/promises";
import { releaseLines } from "../../src/providers/provider-releases.js";
import type { GeneratedFile } from "./generated-file.js";

const PAGE = "docs/gardener.md";
const LIST = /(?<=^## Upstream releases\n[^]*?^```text\n)[^`]*/m;

export async function generate(): Promise<GeneratedFile[]> {
  const page = await readFile(PAGE, "utf8");
  if (!LIST.test(page)) throw new Error(`${PAGE} has no code block under "Upstream releases"`);
  return [{ path: PAGE, text: page.replace(LIST, `${releaseLines().join("\n")}\n`) }];
}
