// Builds gardener-apiserver and the providers' admission programs from their Go modules.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { UPSTREAM_RELEASES } from "../../../src/providers/provider-releases.js";
import { CACHE, locate, searchPath } from "./binaries.js";

export const PROVIDER_TYPES = ["openstack", "azure", "aws", "gcp"] as const;
export type ProviderType = (typeof PROVIDER_TYPES)[number];

export interface Program {
  upstream: "gardener" | ProviderType;
  version: string;
}

export const HOW_TO_GET_GARDENER = "gardener-apiserver is needed: install Go, and the tests will build it";

/** A module that needs a newer Go gets it. The rest makes the build cheap. */
const GO_ENVIRONMENT = { GOTOOLCHAIN: "go1.27.3+auto", CGO_ENABLED: "0", GOGC: "400" };
const WITHOUT_OPTIMIZATION = ["-gcflags=all=-N -l -dwarf=false", "-ldflags=-s -w"];

/** Dependencies of the providers that could not be downloaded in the version that they name, and what we use instead. */
const SUBSTITUTES = [
  ["github.com/aws/aws-sdk-go-v2/service/efs", "v1.51.0", "v1.50.0"],
  ["github.com/gardener/external-dns-management", "v0.51.1", "v0.49.0"],
  ["github.com/Azure/azure-sdk-for-go/sdk/resourcemanager/network/armnetwork/v12", "v12.1.0", "v12.2.0"],
];

export const pinned = (upstream: Program["upstream"]): Program => ({
  upstream,
  version: UPSTREAM_RELEASES[upstream].version,
});

const moduleOf = (upstream: Program["upstream"]) => `github.com/gardener/${UPSTREAM_RELEASES[upstream].name}`;

function commandOf({ upstream }: Program): string {
  const name = upstream === "gardener" ? "gardener-apiserver" : `gardener-extension-admission-${upstream}`;
  return `${moduleOf(upstream)}/cmd/${name}`;
}

export const binaryOf = (program: Program) => join(CACHE, `${basename(commandOf(program))}-${program.version}`);

export const hasGo = () => locate("go", searchPath()) !== undefined;

function go(args: string[], cwd = tmpdir()): string {
  const env = { ...process.env, ...GO_ENVIRONMENT };
  try {
    return execFileSync("go", args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
  } catch (error) {
    const lines = `${error.stdout ?? ""}${error.stderr ?? error.message}`.trim().split("\n");
    const reason = lines.filter((line) => !line.startsWith("go: downloading")).slice(-8);
    throw new Error(`go ${args[0]} failed: ${reason.join("\n")}`);
  }
}

export function newest(upstream: Program["upstream"]): Program {
  return { upstream, version: JSON.parse(go(["list", "-m", "-json", `${moduleOf(upstream)}@latest`])).Version };
}

/** The folder with the program's source, in Go's module cache. */
export function sourceOf({ upstream, version }: Program): string {
  return JSON.parse(go(["mod", "download", "-json", `${moduleOf(upstream)}@${version}`])).Dir;
}

/**
 * Builds the programs that the cache lacks, and gives the reason for each that failed. They are in one module, so that
 * they share their compiled packages. Each is renamed into place, so that an interrupted build leaves no broken binary.
 */
export function buildMissing(programs: Program[]): Map<Program, string> {
  const failures = new Map<Program, string>();
  if (programs.every((program) => existsSync(binaryOf(program)))) return failures;
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "build-"));
  const forEachProgram = (step: (program: Program) => void) => {
    for (const program of programs.filter((each) => !failures.has(each))) {
      try {
        step(program);
      } catch (error) {
        failures.set(program, error.message);
      }
    }
  };
  try {
    go(["mod", "init", "build"], folder);
    go(["mod", "edit", ...SUBSTITUTES.map(([path, from, to]) => `-replace=${path}@${from}=${path}@${to}`)], folder);
    // All are added before any is built, since each may raise a dependency of the others.
    forEachProgram((program) => {
      if (program.upstream === "gardener") go(["get", `${moduleOf("gardener")}/pkg/apis@${program.version}`], folder);
      go(["get", "-tool", `${commandOf(program)}@${program.version}`], folder);
    });
    forEachProgram((program) => {
      if (existsSync(binaryOf(program))) return;
      const selected = go(["list", "-m", "-f={{.Version}}", moduleOf(program.upstream)], folder).trim();
      if (selected !== program.version) throw new Error(`another of the programs needs ${selected} of it`);
      console.error(`Building ${binaryOf(program)}. The first build takes some minutes.`);
      go(["build", ...WITHOUT_OPTIMIZATION, "-o", "program", commandOf(program)], folder);
      renameSync(join(folder, "program"), binaryOf(program));
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return new Map([...failures].filter(([program]) => !existsSync(binaryOf(program))));
}

/** The path of gardener-apiserver, which is built if it is missing. Undefined when Go is missing too. */
export function findGardener(): string | undefined {
  const program = pinned("gardener");
  if (!existsSync(binaryOf(program)) && !hasGo()) return undefined;
  const [failure] = buildMissing([program]).values();
  if (failure) throw new Error(`gardener-apiserver could not be built: ${failure}`);
  return binaryOf(program);
}
