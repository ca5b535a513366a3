// Bundles the command. Node needs longer to find and load 500 modules than `lint` needs for a file.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";
import { transform } from "rolldown/utils";

// The dependencies that `lint` loads, and the ES modules with a default export, which a bundler gets wrong after a
// `require`. The others stay in node_modules, and a command loads them when it needs them.
const BUNDLED = new Set([
  "@exodus/bytes",
  "commander",
  "fastest-levenshtein",
  "ipaddr.js",
  "js-yaml",
  "jsonc-parser",
  "p-limit",
  "p-retry",
  "picomatch",
  "semver",
  "yaml",
]);

/** With their imports, these go into one file: all that `lint` needs. Other commands add files of their own. */
const CORE = /src[\\/](cli[\\/]lint[\\/]run|cli[\\/]run-process|providers[\\/]index|report[\\/]findings[\\/]text)\.ts$/;

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const externals = Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !BUNDLED.has(name));

// On Node.js 20, an object that starts with a spread and has further fields gets a new hidden class each time.
// js-yaml's state is such an object, which makes the parser three times slower.
const withoutSpreadInJsYaml = {
  name: "js-yaml",
  transform: {
    filter: { id: /js-yaml\.mjs$/ },
    async handler(source, id) {
      const { code } = await transform(id, source, { target: "es2017" });
      return code.replace(/import (\w+) from ".*\/objectSpread2"/, "const $1 = Object.assign");
    },
  },
};

const { output } = await build({
  input: { main: "src/cli/main.ts" },
  platform: "node",
  // An ES module loads faster in a bundle than a CommonJS one, and its unused parts are left out.
  resolve: { mainFields: ["module", "main"], alias: { yaml: resolve("node_modules/yaml/browser/index.js") } },
  external: (id) => externals.some((name) => id === name || id.startsWith(`${name}/`)),
  checks: { ineffectiveDynamicImport: false },
  plugins: [withoutSpreadInJsYaml],
  output: {
    // Two folders deep, like every module that finds a file of the package by its own URL.
    dir: "dist/cli",
    cleanDir: true,
    // Node.js starts sooner without its loader for ES modules.
    format: "cjs",
    strict: true,
    charset: "ascii",
    codeSplitting: { groups: [{ name: "core", test: CORE }] },
    // Less text to scan at each start. Functions keep their names, for stack traces.
    minify: { compress: false, mangle: { keepNames: true } },
  },
});
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');

// The libraries' licences must be shipped with their code.
const files = output.flatMap(({ moduleIds }) => moduleIds);
const folders = files.flatMap((file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? []);
const notices = [...new Set(folders)].map((folder) => {
  const licence = readdirSync(folder).find((name) => /^license/i.test(name));
  return `${folder.split(/node_modules[\\/]/).at(-1)}\n\n${readFileSync(join(folder, licence), "utf8")}`;
});
writeFileSync("dist/cli/LICENSES.txt", notices.join("\n\n"));
