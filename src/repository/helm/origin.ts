// Finds the values file that supplies a rendered value. Helm does not tell, so we look for that value under a like name.
import { anchorOf } from "../../engine/entry-identity.js";
import { FieldPath } from "../../engine/field-path.js";
import { canonicalJson, childOf, isList, isObject, stringAt, valueAt, type Segment } from "../../engine/json.js";
import { nameOf, type KubeObject } from "../../engine/kube-object.js";
import type { Position, Source } from "../../input/source.js";
import { placeInTemplate } from "./template.js";
import type { Located } from "../located.js";

interface Value {
  readonly file: Located;
  readonly path: Segment[];
}

/** A template may quote a number, or print a string bare. */
function keyOf(value: unknown): string {
  return typeof value === "string" ? value : canonicalJson(value);
}

function entriesOf(value: unknown): [Segment, unknown][] {
  return isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
}

/** The values that are in force, by their content. Maps merge, and anything else in a later file replaces the earlier. */
export function indexValues(files: readonly Located[]): Map<string, Value[]> {
  const index = new Map<string, Value[]>();
  const visit = (file: Located, value: unknown, path: Segment[], later: readonly unknown[]): void => {
    if (later.some((other) => other !== undefined && !(isObject(other) && isObject(value)))) return;
    const key = keyOf(value);
    if (!index.has(key)) index.set(key, []);
    index.get(key)?.push({ file, path });
    for (const [segment, child] of entriesOf(value))
      visit(
        file,
        child,
        [...path, segment],
        later.map((other) => childOf(other, segment)),
      );
  };
  files.forEach((file, at) => {
    visit(
      file,
      file.value,
      [],
      files.slice(at + 1).map(({ value }) => value ?? undefined),
    );
  });
  return index;
}

/** `machineType` and `machine.type` have the same words. A list entry counts by its name. */
function wordsOf(...texts: unknown[]): Set<string> {
  const names = texts.filter((text) => typeof text === "string");
  return new Set(names.flatMap((name) => name.match(/[A-Z]?[a-z\d]+/g) ?? []).map((word) => word.toLowerCase()));
}

function wordsAt(root: unknown, path: readonly Segment[], ...more: unknown[]): Set<string> {
  const anchor = anchorOf(root as object, FieldPath.of(...path));
  // The last part of a list item's anchor is the value itself, which says nothing about its place.
  const isItem = typeof path.at(-1) === "number" && !isObject(valueAt(root, path));
  return wordsOf(...(isItem ? anchor.slice(0, -1) : anchor), ...more);
}

/** A value in the list entry of another pool or object is unlikely. The one that the template names wins a tie. */
function biasOf({ file, path }: Value, wanted: ReadonlySet<string>, action: string): number {
  const names = path.map(
    (segment, at) => typeof segment === "number" && stringAt(file.value, [...path.slice(0, at + 1), "name"]),
  );
  if ([...wordsOf(...names)].some((word) => !wanted.has(word))) return -1;
  return action.match(/(?<=\.Values\.)[\w.]+/g)?.includes(path.join(".")) ? 0.5 : 0;
}

/** Undefined unless one value fits better than all others. A common value such as 2 needs a shared word as well. */
function bestOf(
  candidates: readonly Value[],
  wanted: ReadonlySet<string>,
  action: string,
  isDistinctive: boolean,
): Value | undefined {
  const [best, second] = candidates
    .map((value) => {
      const shared = [...wordsAt(value.file.value, value.path)].filter((word) => wanted.has(word)).length;
      return { value, shared, score: shared + biasOf(value, wanted, action) };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score !== second?.score && (best.shared > 0 || isDistinctive) ? best.value : undefined;
}

export function positionInChart(
  template: Source,
  values: ReadonlyMap<string, Value[]>,
  object: KubeObject,
  path: readonly Segment[],
): Position {
  const [inTemplate, rendered] = [placeInTemplate(template, object, path), valueAt(object, path)];
  const isLiteral = inTemplate.value && !inTemplate.value.includes("{{");
  if (isLiteral || rendered === undefined) return inTemplate.position;
  const wanted = wordsAt(object, path, inTemplate.value, nameOf(object));
  const best = bestOf(
    values.get(keyOf(rendered)) ?? [],
    wanted,
    inTemplate.value ?? "",
    typeof rendered === "string" || typeof rendered === "object",
  );
  if (best) return best.file.positionOf(best.path);
  const [only, ...others] = entriesOf(rendered);
  return only && others.length === 0
    ? positionInChart(template, values, object, [...path, only[0]])
    : inTemplate.position;
}
