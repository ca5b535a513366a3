// npm runs this after `npm ci` in a clone, and when it installs the package from a git URL.
import { execSync } from "node:child_process";
import process from "node:process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const isBeingPacked = env.npm_package_resolved === process.cwd();

/**
 * To build a git URL, npm runs `npm install` in a temporary clone. That inherits `--global`, and puts a link to the clone
 * where the package is about to be unpacked. `bundleDependencies` makes npm wait with the dependencies until then.
 */
function removeLinkToClone() {
  const folder = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const target = join(env.npm_config_global_prefix, folder, env.npm_package_name);
  const isLink = existsSync(target) && lstatSync(target).isSymbolicLink();
  if (!isLink || realpathSync(target) !== process.cwd()) return;
  unlinkSync(target);
  mkdirSync(target);
}

// npm calls this script twice for a git URL, and packs what the second call builds.
if (isBeingPacked || !env._PACOTE_NO_PREPARE_) {
  const run = (command) => execSync(command, { stdio: "inherit" });
  if (!existsSync("node_modules/typescript")) run("npm ci --global=false --include=dev --ignore-scripts");
  run("npm run build");
  if (isBeingPacked && env.npm_config_global === "true" && env.npm_command === "install") removeLinkToClone();
}
