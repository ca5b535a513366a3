// Compares what the repository deploys after some edits with what they were to make of it.
import { resolve } from "node:path";
import type { Changes, GivenObject } from "../change/change.js";
import { differences, type Difference } from "../engine/difference.js";
import { applyEdits } from "../engine/edit.js";
import { listAt, stringAt } from "../engine/json.js";
import {
  isKubeObject,
  labelOfObject,
  nameOf,
  namespaceOf,
  referenceTo,
  type KubeObject,
} from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { show } from "../engine/wording.js";
import { describeProblem } from "../input/source.js";
import { isDeployer } from "../repository/gitops/deployer.js";
import { withoutNameHash } from "../repository/kustomize/trails.js";
import { objectsOf, showObject, type FieldEdit } from "./field-edit.js";

/** Something that the edits did and should not have, or the reverse. */
export interface Surprise {
  readonly given?: GivenObject;
  /** Users' text in it is quoted with `show`. It has no values, since the field may hold a secret. */
  readonly reason: string;
}

/** The manifest as these edits are to leave it. */
export function withEdits(object: KubeObject, edits: readonly FieldEdit[]): KubeObject {
  const changes = edits.flatMap(({ path, remedy, rewrite }) => {
    if (remedy.type !== "move" || !path.parent) return { path, value: rewrite?.value };
    return [
      { path, value: undefined },
      { path: path.parent.child(remedy.key), value: rewrite?.value },
    ];
  });
  return applyEdits(object, changes);
}

function keyOf(object: KubeObject, { source }: GivenObject): string {
  return JSON.stringify([source?.key, object.kind, namespaceOf(object), withoutNameHash(nameOf(object))]);
}

function labelOf(object: unknown): string | undefined {
  return isKubeObject(object) ? `${object.apiVersion} ${labelOfObject(referenceTo(object))}` : undefined;
}

function isNewHash({ path, from, to }: Difference): boolean {
  const areNames = path.last === "name" && typeof from === "string" && typeof to === "string";
  return areNames && withoutNameHash(from) === withoutNameHash(to);
}

/** Flux and Argo CD objects, and the ConfigMaps that they read, hold values for others. An edit of such a value changes them too. */
function holderTest(
  objects: readonly GivenObject[],
  edits: readonly FieldEdit[],
): (given: GivenObject, difference: Difference) => boolean {
  const files = new Set(edits.map(({ position }) => resolve(position.file)));
  const references = objects.flatMap(({ object }) =>
    isDeployer(object)
      ? [...listAt(object, ["spec", "postBuild", "substituteFrom"]), ...listAt(object, ["spec", "valuesFrom"])]
      : [],
  );
  const read = new Set(references.map((reference) => stringAt(reference, ["name"])));
  const followed = new Set(objects.map(({ source }) => labelOf(source?.deployment?.by.value)));
  return ({ object, manifest }, difference) => {
    // What it deploys is compared too.
    if (followed.has(labelOf(object))) return true;
    const isRead = object.kind === "ConfigMap" && read.has(nameOf(object));
    if (!isRead && !isDeployer(object)) return false;
    // A value that only comes from a variable is traced to that file too, but its parent is not.
    const path = difference.path.segments.slice(0, isRead ? undefined : -1);
    return isNewHash(difference) || files.has(resolve(manifest.positionOf(path).file));
  };
}

function compare(
  objects: readonly GivenObject[],
  after: readonly GivenObject[],
  edits: readonly FieldEdit[],
): { surprises: Surprise[]; others: GivenObject[] } {
  const byObject = groupBy(edits, ({ given }) => given);
  const holdsEdit = holderTest(objects, edits);
  const found = groupBy(after.toReversed(), (given) => keyOf(given.manifest.object, given));
  const surprises = objects.flatMap((given): Surprise | [] => {
    const own = byObject.get(given) ?? [];
    const intended = withEdits(given.manifest.object, own);
    const actual = found.get(keyOf(intended, given))?.pop()?.manifest.object;
    if (!actual) return { given, reason: `${showObject(given)} would be gone` };
    const field = [...differences(intended, actual)].find((each) => !holdsEdit(given, each))?.path.toString();
    if (field === undefined) return [];
    const effect = own.some(({ path }) => path.toString() === field) ? "not get its new value" : "change too";
    return { given, reason: `${show(field)} of ${showObject(given)} would ${effect}` };
  });
  return { surprises, others: [...found.values()].flat() };
}

/** Empty if exactly the intended fields have changed. */
export function surprisesIn(after: Changes, before: Changes, edits: readonly FieldEdit[]): Surprise[] {
  const problem = after.problems[before.problems.length];
  if (problem) return [{ reason: `the result cannot be read: ${show(describeProblem(problem))}` }];
  const unread = after.unread.find(({ file }) => !before.unread.some((each) => each.file === file));
  if (unread) return [{ reason: `${show(unread.file)} could no longer be followed` }];

  const { surprises, others } = compare(objectsOf(before), objectsOf(after), edits);
  return [...surprises, ...others.map((given) => ({ reason: `${showObject(given)} would be added` }))];
}

/** Empty if the repository has all of them as they were. */
export function surprisesAmong(
  bystanders: readonly GivenObject[],
  repository: Changes,
  edits: readonly FieldEdit[],
): Surprise[] {
  return compare(bystanders, objectsOf(repository), edits).surprises;
}
