// Runs the user's kustomize or helm: without a shell or a plugin, on a folder that holds only the source's inputs.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, sep } from "node:path";
import pLimit from "p-limit";
import { InputError } from "../engine/input-error.js";
import { readStream } from "../input/files.js";
import { sourceOf } from "../input/unpack.js";
import { WITHOUT_HOOK_VARIABLES } from "./git.js";
import { killGroup, type Scratch } from "./scratch.js";
import { withoutValues } from "./tool-message.js";

/** The content of each file, or the target of a link. All paths are from the stage's folder. */
export type Stage = Map<string, Buffer | string | { readonly linkTo: string }>;

/** Gets the stage's absolute path. The tool runs in the user's folder, where a version manager looks for its settings. */
type Arguments = (folder: string) => string[];

/** The tool refused its input. Any other error says nothing about the source. */
export class RenderError extends Error {}

const TOOLS = {
  kustomize: {
    commands: [
      ["kustomize", "build"],
      ["kubectl", "kustomize"],
    ],
    howToGet: "install kustomize or kubectl: https://kubectl.docs.kubernetes.io/installation/",
  },
  helm: { commands: [["helm", "template"]], howToGet: "install it: https://helm.sh/docs/intro/install/" },
};

export interface RenderSetting {
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutSeconds: number;
  readonly showProgress?: ((text: string) => void) | undefined;
}

export function digestOf(args: readonly string[], stage: Stage): string {
  const hash = createHash("sha256").update(JSON.stringify(args));
  for (const [path, content] of stage) {
    const bytes = Buffer.isBuffer(content) ? content : JSON.stringify(content);
    hash.update(JSON.stringify([path, bytes.length])).update(bytes);
  }
  return hash.digest("hex");
}

function isContent(content: unknown): content is Buffer | string {
  return typeof content === "string" || Buffer.isBuffer(content);
}

function write(stage: Stage, folder: string): void {
  const pathFor = (name: string): string => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    return join(folder, name);
  };
  const links: [string, string][] = [];
  for (const [name, content] of stage) {
    if (isContent(content)) writeFileSync(pathFor(name), content);
    else links.push([name, content.linkTo]);
  }
  // A link to a folder comes before the paths that lead through it.
  for (const [name, target] of links.sort(([a], [b]) => a.length - b.length)) {
    if (!existsSync(join(folder, name))) symlinkSync(join(folder, target), pathFor(name));
  }
}

export class Renderer {
  // One more than the cores, so that they stay busy while we parse.
  private readonly limit = pLimit(availableParallelism() + 1);
  /** By the digest of the input. A source that a change leaves as it is renders once for both sides. */
  private readonly outputs = new Map<string, Promise<string>>();
  private done = 0;

  constructor(
    private readonly scratch: Scratch,
    private readonly setting: RenderSetting,
  ) {}

  run(tool: keyof typeof TOOLS, args: Arguments, stage: Stage): Promise<string> {
    const digest = digestOf([tool, ...args("")], stage);
    const output = this.outputs.get(digest) ?? this.limit(() => this.runStaged(tool, args, stage));
    this.outputs.set(digest, output);
    return output;
  }

  private async runStaged(tool: keyof typeof TOOLS, args: Arguments, stage: Stage): Promise<string> {
    if (this.scratch.isClosed) throw new InputError("the run has ended");
    const folder = this.scratch.newPath();
    write(stage, folder);
    try {
      for (const [program = "", ...command] of TOOLS[tool].commands) {
        const output = await this.execute(program, [...command, ...args(folder)], folder);
        if (output !== undefined) return output;
      }
      throw new InputError(`${tool} is not on the PATH; ${TOOLS[tool].howToGet}`);
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      // A template's own text, such as the message of `required`, is the chart author's advice.
      const texts = [...stage].flatMap(([path, content]) =>
        isContent(content) && !path.includes("/templates/") ? content.toString() : [],
      );
      const settings = args("").filter((each) => each.startsWith("--set"));
      throw new RenderError(withoutValues(error.message, [...texts, ...settings], [...stage.keys()]), { cause: error });
    } finally {
      rmSync(folder, { recursive: true, force: true });
      this.setting.showProgress?.(`rendering sources: ${++this.done} of ${this.outputs.size}`);
    }
  }

  /** Undefined if the program is not installed. */
  private async execute(program: string, args: readonly string[], folder: string): Promise<string | undefined> {
    const { env, timeoutSeconds } = this.setting;
    const child = spawn(program, args, {
      // No protocol is allowed, in case a kustomization still names a remote base.
      env: { ...env, ...WITHOUT_HOOK_VARIABLES, HELM_NO_PLUGINS: "1", GIT_ALLOW_PROTOCOL: "" },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    this.scratch.adopt(child);
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    try {
      const ending = once(child, "close", { signal }) as Promise<[number | null, string | null]>;
      const [output, errors, [code, killer]] = await Promise.all([
        readStream(child.stdout),
        readStream(child.stderr),
        ending,
      ]);
      if (code === 0) return sourceOf(program, output).text;
      const said = errors
        .toString()
        .trim()
        .replaceAll(folder + sep, "")
        .replaceAll(folder, ".");
      if (killer) throw new Error(`it ended with ${killer}`);
      throw new RenderError(`${program} failed: ${said || `it ended with exit code ${code}`}`);
    } catch (error) {
      if (error instanceof RenderError) throw error;
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      killGroup(child);
      const cause = signal.aborted ? ` in ${timeoutSeconds} s (see --render-timeout)` : `: ${(error as Error).message}`;
      throw new InputError(`${program} did not finish${cause}`, { cause: error });
    }
  }
}
