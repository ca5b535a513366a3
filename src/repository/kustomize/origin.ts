// Finds the base or patch that supplies a rendered value: the last one that has that very value in that place.
import { counterpartOf, nearestCounterpartOf } from "../../engine/entry-identity.js";
import { FieldPath } from "../../engine/field-path.js";
import { childOf, isList, isObject, sameJson, valueAt, type Segment } from "../../engine/json.js";
import type { KubeObject } from "../../engine/kube-object.js";
import { startsWith } from "../../engine/lists.js";
import type { Position } from "../../input/source.js";
import type { Layer, Trail } from "./trails.js";

/** What a layer has at some place, and what the rendered object has there. */
interface Match {
  readonly written: unknown;
  readonly rendered: unknown;
  readonly position: () => Position;
}

/** Whether the rendered value owes something to the written one. An entry's name only says which entry is meant. */
function contributes(written: unknown, rendered: unknown): boolean {
  if (written === null) return rendered === undefined;
  if (written === undefined || sameJson(written, rendered)) return written !== undefined;
  if (isList(written))
    return isList(rendered) && written.some((item) => rendered.some((each) => contributes(item, each)));
  return (
    isObject(written) &&
    Object.keys(written).some((key) => key !== "name" && contributes(written[key], childOf(rendered, key)))
  );
}

function placeOfLayer({ at, value }: Layer, object: KubeObject): Segment[] {
  return at.reduce<Segment[]>((path, part) => {
    const parent = valueAt(object, path);
    if (!isList(parent)) return [...path, part];
    if (part !== "-") return [...path, Number(part)];
    const unchanged = parent.findLastIndex((item) => sameJson(item, value));
    return [...path, unchanged < 0 ? parent.length - 1 : unchanged];
  }, []);
}

function matchIn(layer: Layer, object: KubeObject, path: readonly Segment[]): Match | undefined {
  const place = placeOfLayer(layer, object);
  const there = valueAt(object, place);
  if (startsWith(place, path)) return { written: layer.value, rendered: there, position: () => layer.positionOf([]) };
  if (!startsWith(path, place)) return undefined;
  const inner = counterpartOf(
    FieldPath.of(...path.slice(place.length)),
    there as object,
    layer.value as object,
  )?.segments;
  return (
    inner && {
      written: valueAt(layer.value, inner),
      rendered: valueAt(object, path),
      position: () => layer.positionOf(inner),
    }
  );
}

export function positionInTrail({ layers }: Trail, object: KubeObject, path: readonly Segment[]): Position | undefined {
  const matchesAt = (at: readonly Segment[], among = layers): Match[] =>
    among.flatMap((layer) => matchIn(layer, object, at) ?? []);
  // A patch that selects other labels comes last. It may have applied before the labels changed.
  const selected = layers.filter(({ selector }) => selector?.(object) ?? true);
  const supplies = ({ written, rendered }: Match): boolean => contributes(written, rendered);
  const supplierAt = (at: readonly Segment[]): Match | undefined =>
    matchesAt(at, selected).findLast(supplies) ?? matchesAt(at).findLast(supplies);
  const missing = path.findIndex((_segment, index) => valueAt(object, path.slice(0, index + 1)) === undefined);
  let match = supplierAt(missing < 0 ? path : path.slice(0, missing + 1));
  if (!match && missing >= 0) {
    // No patch removed the field. It belongs where its parent was last written whole, or else first written.
    const parent = valueAt(object, path.slice(0, missing));
    const matches = matchesAt(path.slice(0, missing)).filter(({ written, rendered }) => written && rendered === parent);
    match = matches.findLast(({ written }) => sameJson(written, parent)) ?? matches[0];
  }
  const [own] = layers;
  return (
    match?.position() ??
    own?.positionOf(nearestCounterpartOf(FieldPath.of(...path), object, own.value as object).segments)
  );
}
