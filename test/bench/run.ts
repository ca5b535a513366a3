// `npm run bench` runs every benchmark, and `npm run bench -- lint plan` the ones named.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";

const BENCHMARKS = ["webhook", "crafted", "floods", "scaling", "lint", "sources", "plan", "upgrade"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`there is no benchmark ${unknown}; there are ${BENCHMARKS.join(", ")}`);

console.log(`Node.js ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, ["--import=tsx", join(import.meta.dirname, `${name}.ts`)], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
