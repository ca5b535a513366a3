// Users get `dependencies` and nothing else: not our lock file, and not our development dependencies.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { build } from "rolldown";
import semver from "semver";
import t from "tap";
import { ROOT } from "../support/examples.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const { dependencies, engines, exports, peerDependencies } = JSON.parse(read("package.json"));

// Fastify's own dependency. Its later versions need Node.js 22, and npm takes ours for Fastify too.
const PINNED_FOR_NODE_20 = ["light-my-request"];
// These are loaded with `require` when they are first needed, which the bundler does not follow here.
const REQUIRED = ["ajv", "re2js"];

t.test("the dependencies are exactly what the command and the libraries import, bundled or not", async (t) => {
  const paths = [];
  await build({
    cwd: ROOT,
    input: ["src/cli/run-process.ts", ...Object.values(exports).filter((file) => file.endsWith(".js"))],
    external: (path, importer) => importer !== undefined && !/^[./]/.test(path) && paths.push(path) > 0,
    platform: "node",
    logLevel: "silent",
    write: false,
  });
  const imported = paths.filter((path) => !isBuiltin(path)).map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  t.strictSame(
    [...new Set([...imported, ...PINNED_FOR_NODE_20, ...REQUIRED])].sort(),
    Object.keys({ ...dependencies, ...peerDependencies }).sort(),
  );
});

t.test("every library that users run supports each Node.js version that we support", async (t) => {
  const tooNarrow = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([, { dev }]) => !dev)
    .filter(([, entry]) => !semver.subset(engines.node, entry.engines?.node ?? "*"))
    .map(([path, entry]) => `${path}: ${entry.engines.node}`);
  t.strictSame(tooNarrow, []);
});
