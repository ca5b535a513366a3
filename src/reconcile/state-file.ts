import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { childOf, isObject, sameJson, type JsonObject } from "../engine/json.js";
import { groupOf, nameOf, namespaceOf, type KubeObject } from "../engine/kube-object.js";
import { show } from "../engine/wording.js";
import { InputError } from "../engine/input-error.js";
import type { ResourceType } from "./action.js";
import type { Logger } from "./apply.js";
import { replaceFile } from "../process/replace-file.js";
import { lock } from "./lock.js";

const VERSION = 1;

interface Contents {
  readonly text: string;
  /** With any fields that a later release of this version adds. */
  readonly root: JsonObject;
  readonly objects: ReadonlyMap<string, JsonObject>;
}

/** `Shoot.core.gardener.cloud/garden-dev/shop`. */
export function stateKeyOf(object: KubeObject): string {
  return `${object.kind}.${groupOf(object.apiVersion)}/${namespaceOf(object)}/${nameOf(object)}`;
}

function readText(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw new InputError(`cannot read the state file ${path}: ${(error as Error).message}`, { cause: error });
  }
}

function parse(text: string, path: string): Contents {
  const corrupt = (problem: string): InputError =>
    new InputError(
      `the state file ${path} ${problem}; restore it, or move it away so that the next run adopts the existing resources`,
    );
  let root: unknown;
  try {
    root = text === "" ? { version: VERSION } : JSON.parse(text);
  } catch {
    throw corrupt("is not valid JSON");
  }
  const version = childOf(root, "version");
  if (typeof version === "number" && version > VERSION) {
    throw new InputError(
      `the state file ${path} has version ${version}, but this release reads ${VERSION}; upgrade provider-admission`,
    );
  }
  if (!isObject(root) || version !== VERSION) throw corrupt(`must have version ${VERSION}, not ${show(version)}`);
  const objects = root.objects ?? {};
  if (!isObject(objects) || !Object.values(objects).every(isObject)) throw corrupt('has malformed "objects"');
  return { text, root, objects: new Map(Object.entries(objects as Record<string, JsonObject>)) };
}

/** What the `reconcile` command remembers: a record per object and type of resource. */
export class StateFile {
  #contents: Contents;

  /** A missing or empty file has no records. A file that cannot be parsed is an InputError. */
  constructor(private readonly path: string) {
    this.#contents = parse(readText(path), path);
  }

  get(object: KubeObject, type: ResourceType): unknown {
    return childOf(this.#contents.objects.get(stateKeyOf(object)), type);
  }

  /** The records of all other objects, by their keys. */
  othersThan(object: KubeObject, type: ResourceType): Map<string, unknown> {
    const own = stateKeyOf(object);
    const others = new Map<string, unknown>();
    for (const [key, records] of this.#contents.objects) {
      if (key !== own && records[type] !== undefined) others.set(key, records[type]);
    }
    return others;
  }

  /** Runs `work` with the object's latest records, while no other run works on that object. */
  async withObjectLocked<T>(object: KubeObject, signal: AbortSignal, log: Logger, work: () => Promise<T>): Promise<T> {
    const key = stateKeyOf(object);
    const suffix = createHash("sha256").update(key).digest("hex").slice(0, 12);
    const onWait = (): void => {
      log.info(`waiting for another run that is reconciling ${key}`);
    };
    const onLost = (): void => {
      log.warn(`the lock on ${key} expired, so another run may be reconciling it too`);
    };
    const release = await this.writing(() => lock(`${this.realPath()}.${suffix}`, { signal, onWait, onLost }), signal);
    try {
      this.refresh();
      return await work();
    } finally {
      await release();
    }
  }

  /** Call this before changing the cloud, so that an unwritable file is found before anything needs recording. */
  async ensureExists(): Promise<void> {
    if (!existsSync(this.path)) await this.update(() => undefined);
  }

  /** Writes the file if the record has changed. `undefined` removes the record. */
  async set(object: KubeObject, type: ResourceType, record: unknown): Promise<void> {
    if (sameJson(record, this.get(object, type))) return;
    await this.update((objects) => {
      const key = stateKeyOf(object);
      const records = { ...objects.get(key), [type]: record };
      if (Object.values(records).some((each) => each !== undefined)) objects.set(key, records);
      else objects.delete(key);
    });
  }

  /** Reads, changes and replaces the file under its lock, because other runs may be recording other objects. */
  private update(change: (objects: Map<string, JsonObject>) => void): Promise<void> {
    return this.writing(async () => {
      const path = this.realPath();
      // No signal: the state is also saved after an interrupt, and this lock is held only for one write.
      const release = await lock(path);
      try {
        this.refresh();
        const objects = new Map(this.#contents.objects);
        change(objects);
        const sorted = Object.fromEntries([...objects].sort(([a], [b]) => (a < b ? -1 : 1)));
        const text = `${JSON.stringify({ ...this.#contents.root, objects: sorted }, null, 2)}\n`;
        replaceFile(path, text);
        this.#contents = { ...this.#contents, text, objects };
      } finally {
        await release();
      }
    });
  }

  private refresh(): void {
    const text = readText(this.path);
    if (text !== this.#contents.text) this.#contents = parse(text, this.path);
  }

  /** Follows a link, so that all runs take the same lock and the link stays. Creates the folder if it is missing. */
  private realPath(): string {
    if (existsSync(this.path)) return realpathSync(this.path);
    mkdirSync(dirname(this.path), { recursive: true });
    return this.path;
  }

  private async writing<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof InputError || signal?.aborted) throw error;
      const problem = `cannot write the state file ${this.path}, so it is unchanged: ${(error as Error).message}`;
      throw new InputError(problem, { cause: error });
    }
  }
}
