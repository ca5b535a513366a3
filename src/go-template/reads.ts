// Which parts of the data an execution depends on.
import { isList } from "../engine/json.js";
import { isMap, isTrue } from "./values.js";

type Path = readonly string[];

/** It has a path while it is a map or list of the data that the template has only stepped into. */
export interface Traced {
  readonly value: unknown;
  readonly path?: Path;
}

/** The data itself and Cluster API's `builtin` are never empty, so a test of them depends on nothing. */
const isAlwaysFilled = (path: Path): boolean => path.length === 0 || (path.length === 1 && path[0] === "builtin");

export class Reads {
  /** Maps and lists of which it only matters so far that they are not empty. */
  readonly #tested = new Map<string, Path>();

  constructor(private readonly onRead?: (path: Path) => void) {}

  /** For a use of the whole value. */
  use({ value, path }: Traced): unknown {
    if (path) this.onRead?.(path);
    return value;
  }

  test(traced: Traced): boolean {
    const { value, path } = traced;
    const holds = isTrue(value);
    if (!holds) this.use(traced);
    else if (path && !isAlwaysFilled(path)) this.#tested.set(JSON.stringify(path), path);
    return holds;
  }

  /** `value` is what the parent holds at the key. */
  step(parent: Traced, key: string, value: unknown): Traced {
    if (!parent.path || !this.onRead) return { value };
    const child = { value, path: [...parent.path, key] };
    // A part that is there shows that its parent is not empty, so the part takes the parent's place.
    const replacesTest = value !== undefined && this.#tested.delete(JSON.stringify(parent.path));
    if (!isMap(value) && !isList(value)) return { value: this.use(child) };
    if (replacesTest) this.#tested.set(JSON.stringify(child.path), child.path);
    return child;
  }

  finish(): void {
    for (const path of this.#tested.values()) this.onRead?.(path);
  }
}
