// `upgrade --write` against `lint`, on a fleet in which every Shoot takes a step.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { COMMAND } from "../support/cli.js";
import { fastest, inSeconds, node, report, saved } from "./lint/measure.js";

const FLEET = 2000;
const ROUNDS = 3;

const stored = readFileSync(join(import.meta.dirname, "lint/stored-shoot.yaml"), "utf8");
const shoots = Array.from({ length: FLEET }, (_, index) => stored.replaceAll("os-scheduled", `shoot-${index}`));
const [major, minor] = parse(stored).spec.kubernetes.version.split(".");
const data = ["--data", join(import.meta.dirname, "lint/stored-profile.yaml")];

const layouts = {
  "one file": () => saved("fleet.yaml", shoots.join("---\n")),
  "a file each": () => dirname(shoots.map((text, index) => saved(`fleet/shoot-${index}.yaml`, text))[0]),
};

for (const [layout, save] of Object.entries(layouts)) {
  const [upgraded, linted] = fastest(
    ROUNDS,
    () =>
      node(
        [COMMAND, "upgrade", save(), ...data, `--to=${major}.${Number(minor) + 1}`, "--write"],
        new RegExp(`^${FLEET} Shoots upgraded`, "m"),
      ),
    () => node([COMMAND, "lint", save(), ...data], new RegExp(`^${FLEET} objects checked: 0 denied`, "m")),
  );
  const detail = `${inSeconds(upgraded, linted)}, in ${Math.round(upgraded.mebibytes)} MiB`;
  report(
    `upgrade --write against lint, ${FLEET} Shoots, ${layout}`,
    upgraded.seconds / linted.seconds,
    3,
    " times",
    detail,
  );
}
