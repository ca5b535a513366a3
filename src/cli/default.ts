import type { Engine } from "../engine/engine.js";
import { isList, isObject, type Segment } from "../engine/json.js";
import type { KubeObject } from "../engine/kube-object.js";
import { printable } from "../engine/wording.js";
import { InputError } from "../input/input-error.js";
import type { Manifest } from "../input/manifest.js";
import { placeOf } from "../input/source.js";
import type { Change } from "./change.js";

/** The path of an integer that Kubernetes holds exactly in 64 bits, and JavaScript does not. */
function inexactIntegerIn(value: unknown): Segment[] | undefined {
  if (typeof value === "number") {
    return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63 ? [] : undefined;
  }
  if (!isList(value) && !isObject(value)) return undefined;
  for (const [segment, child] of isList(value) ? value.entries() : Object.entries(value)) {
    const path = inexactIntegerIn(child);
    if (path) return [segment, ...path];
  }
  return undefined;
}

function refuseInexact({ object, positionOf }: Manifest): void {
  const path = inexactIntegerIn(object);
  if (!path) return;
  throw new InputError(`${placeOf(positionOf(path))}: an integer beyond 2^53 would not be printed as it is written`);
}

/** Every given object, ours or not. It throws before any is printed, since the output may be piped to kubectl. */
export function defaultedObjects({ given, others, inventory }: Change, engine: Engine): KubeObject[] {
  for (const { manifest } of given) refuseInexact(manifest);
  for (const file of new Set(others))
    console.error(`warning: ${printable(file)}: left out what is no Kubernetes object`);
  return given.map(({ object, oldObject }) => engine.applyDefaults({ object, oldObject, inventory }));
}
