// Writes every generated file. With --check it writes nothing, and fails if one is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { format, getFileInfo, resolveConfig } from "prettier";
import type { GeneratedFile } from "./generate/generated-file.js";

// Loaded one at a time: the later generators run the product, which reads what the earlier ones wrote.
const GENERATORS = ["schemas", "types", "manifests", "rule-reference", "recipes", "releases"];

async function formatted({ path, text }: GeneratedFile): Promise<string> {
  const { ignored } = await getFileInfo(path, { ignorePath: ".prettierignore" });
  return ignored ? text : format(text, { ...(await resolveConfig(path)), filepath: path });
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : GENERATORS) {
  const { generate } = (await import(`./generate/${name}.js`)) as {
    generate: () => GeneratedFile[] | Promise<GeneratedFile[]>;
  };
  for (const file of await generate()) {
    const text = await formatted(file);
    if (existsSync(file.path) && readFileSync(file.path, "utf8") === text) continue;
    if (values.check) {
      console.error(`${file.path} is stale: run npm run generate`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(file.path), { recursive: true });
      writeFileSync(file.path, text);
      console.log(`wrote ${file.path}`);
    }
  }
}
