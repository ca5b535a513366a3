// One state of a repository. A file has the same name in every state: its absolute path in the working tree.
import { createHash } from "node:crypto";
import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { lazy } from "../engine/memoize.js";
import { isIgnoredFolder, onDisk, type Locate } from "../input/files.js";
import { MAX_FILE_BYTES } from "../input/limits.js";
import { Source, type Position } from "../input/source.js";
import { sourceOf } from "../input/unpack.js";
import { documentsIn, documentsInString, type Located } from "./located.js";

/** A part of the repository that is not there to be read, such as a submodule that is not checked out. */
export interface Gap {
  readonly name: string;
  /** Git's id of its content. */
  readonly id: string;
  readonly reason: string;
}

export interface Listing {
  /** The files and links that git keeps or would add. */
  readonly files: readonly string[];
  readonly gaps: readonly Gap[];
}

export const LEADS_OUTSIDE =
  "is outside the repository, or a link that leaves it; only the command line can name such a file";

class OutsideError extends Error {
  /** When a folder is read, a link to a file that is not a manifest counts as a broken one. */
  readonly code: string;

  constructor(isFolder: boolean) {
    super(`it ${LEADS_OUTSIDE}`);
    this.code = isFolder ? "EISDIR" : "ENOENT";
  }
}

/** Also true for the folder itself. */
export function isUnder(folder: string, name: string): boolean {
  return name === folder || name.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** As messages show it: from the working directory. */
export function shownName(name: string): string {
  const shown = relative("", name) || ".";
  return shown === "-" ? "./-" : shown;
}

function remember<T>(cache: Map<string, T>, key: string, compute: () => T): T {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as T;
}

/** In pieces, since it is past the size limit. */
function hashOfLargeFile(path: string): string {
  const [hash, piece, file] = [createHash("sha256"), Buffer.alloc(1 << 20), openSync(path, "r")];
  try {
    for (let size; (size = readSync(file, piece)) > 0;) hash.update(piece.subarray(0, size));
    return hash.digest("hex");
  } finally {
    closeSync(file);
  }
}

export class Tree {
  readonly listing: () => Listing;
  private readonly kept = lazy(() => new Set(this.listing().files));
  private readonly entries = new Map<string, { path: string; stats: Stats } | "outside" | undefined>();
  private readonly contents = new Map<string, Buffer | undefined>();
  private readonly contentIds = new Map<string, string | undefined>();
  private readonly texts = new Map<string, Source | undefined>();
  private readonly parsed = new Map<string, Located[]>();

  /**
   * `root` is the working tree's, and `folder` holds this state; both are real paths. A commit gets the files that git
   * ignores from the working tree, as a checkout would leave them: `pathOfIgnored` gives their paths.
   */
  constructor(
    readonly root: string,
    list: () => Listing,
    private readonly folder = root,
    private readonly pathOfIgnored: (name: string) => string | undefined = () => undefined,
  ) {
    this.listing = lazy(list);
  }

  /** From the root, with slashes. */
  fromRoot(name: string): string {
    return relative(this.root, name).replaceAll(sep, "/") || ".";
  }

  /** The name that a file of the repository means by a path. Undefined if the path leaves the repository on its way. */
  nameFrom(folder: string, path: string): string | undefined {
    const joined = join(relative(this.root, folder), path);
    return isAbsolute(path) || joined.split(sep)[0] === ".." ? undefined : resolve(this.root, joined);
  }

  /** For paths from the command line, which may be anywhere. No link leads from the repository to the outside. */
  readonly locate: Locate = (given) => {
    const name = resolve(given);
    // Where there is no repository, the root is that of the file system.
    return isUnder(this.root, name) && dirname(this.root) !== this.root ? this.pathOf(name) : onDisk(given);
  };

  /** False for a file that git ignores. */
  keeps(name: string): boolean {
    return this.kept().has(this.realName(name));
  }

  leadsOutside(name: string): boolean {
    return this.entryOf(name) === "outside";
  }

  typeOf(name: string): "file" | "folder" | undefined {
    const stats = this.found(name)?.stats;
    return stats?.isDirectory() ? "folder" : stats?.isFile() ? "file" : undefined;
  }

  /** Without links. */
  realName(name: string): string {
    const path = this.found(name)?.path;
    return path && isUnder(this.folder, path) ? join(this.root, relative(this.folder, path)) : name;
  }

  children(folder: string): string[] {
    const found = this.found(folder);
    const names = found?.stats.isDirectory() ? readdirSync(found.path).sort() : [];
    return names.filter((name) => !isIgnoredFolder(name)).map((name) => join(folder, name));
  }

  /** All but the folders at any depth, as links name them. `isLeaf` ends the walk at a folder, which is then listed. */
  walk(folder: string, isLeaf: (folder: string) => boolean = () => false, seen = new Set<string>()): string[] {
    if (seen.size === seen.add(this.realName(folder)).size) return [];
    return this.children(folder).flatMap((name) =>
      this.typeOf(name) === "folder" && !isLeaf(name) ? this.walk(name, isLeaf, seen) : name,
    );
  }

  /** Undefined for anything but a file of the repository that is within the size limit. */
  bytes(name: string): Buffer | undefined {
    return remember(this.contents, name, () => {
      const found = this.found(name);
      return found?.stats.isFile() && found.stats.size <= MAX_FILE_BYTES ? readFileSync(found.path) : undefined;
    });
  }

  /** Equal in two trees if the file is the same in both. Undefined if there is none. */
  contentIdOf(name: string): string | undefined {
    return remember(this.contentIds, name, () => {
      const [bytes, found] = [this.bytes(name), this.found(name)];
      if (bytes) return createHash("sha256").update(bytes).digest("hex");
      if (found?.stats.isFile()) return hashOfLargeFile(found.path);
      const path = join(this.folder, relative(this.root, name));
      const stats = isUnder(this.root, name) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
      return stats?.isSymbolicLink() ? readlinkSync(path) : undefined;
    });
  }

  text(name: string): Source | undefined {
    return remember(this.texts, name, () => {
      const bytes = this.bytes(name);
      return bytes && sourceOf(shownName(name), bytes);
    });
  }

  /** Those that can be parsed, without the empty ones. */
  documents(name: string): Located[] {
    return remember(this.parsed, name, () => documentsIn(this.text(name) ?? new Source(name, "")));
  }

  /** The documents in a string of one of its files. */
  documentsIn(text: Located): Located[] {
    return documentsInString(text, (file) => this.text(resolve(file)));
  }

  startOf(name: string): Position {
    return (this.text(name) ?? new Source(shownName(name), "")).positionAt(0);
  }

  /** The real path on the disk. It throws if the file is missing, or outside. */
  pathOf(name: string): string {
    const path = realpathSync.native(join(this.folder, relative(this.root, name)));
    // Git's own folder may hold the token that fetched the repository.
    if (isUnder(this.folder, path) && !path.slice(this.folder.length).split(sep).includes(".git")) return path;
    throw new OutsideError(statSync(path).isDirectory());
  }

  private entryOf(name: string): { path: string; stats: Stats } | "outside" | undefined {
    return remember(this.entries, name, () => {
      if (!isUnder(this.root, name)) return "outside";
      try {
        const path = this.pathOf(name);
        return { path, stats: statSync(path) };
      } catch (error) {
        if (error instanceof OutsideError) return "outside";
        const path = this.pathOfIgnored(name);
        return path === undefined ? undefined : { path, stats: statSync(path) };
      }
    });
  }

  private found(name: string): { path: string; stats: Stats } | undefined {
    const entry = this.entryOf(name);
    return entry === "outside" ? undefined : entry;
  }
}
