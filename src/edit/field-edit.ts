// Traces the fields to edit to their lines, and leaves each line that supplies more than is to change.
import type { Changes, GivenObject } from "../change/change.js";
import type { Engine } from "../engine/engine.js";
import { counterpartOf } from "../engine/entry-identity.js";
import { FieldPath } from "../engine/field-path.js";
import { isList, isObject, sameJson, stringAt, valueAt } from "../engine/json.js";
import { isDump, labelOfObject, referenceTo } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { memoize } from "../engine/memoize.js";
import type { Remedy } from "../engine/remedy.js";
import { show } from "../engine/wording.js";
import type { Position } from "../input/source.js";
import type { Rewrite } from "./splices.js";
import { fileOpener, wouldOverwrite, type TextFile } from "./text-file.js";

/** A field of a manifest, and where it was traced to. */
export interface TracedField {
  readonly given: GivenObject;
  /** In the manifest. */
  readonly path: FieldPath;
  readonly position: Position;
  /** Equal for the fields that one value in a file supplies. */
  readonly origin: string | undefined;
}

export interface FieldEdit extends TracedField {
  readonly remedy: Remedy;
  readonly file: TextFile | undefined;
  readonly rewrite: Rewrite | undefined;
  isBlocked?: boolean;
  /** Users' text in it is quoted with `show`. */
  whyLeft?: string | undefined;
}

export function isToBeWritten({ isBlocked, whyLeft }: FieldEdit): boolean {
  return !isBlocked && whyLeft === undefined;
}

export function objectsOf({ landscapes }: Changes): GivenObject[] {
  return landscapes.flatMap(({ given }) => given);
}

const SHARES_STORED_OBJECT =
  "several sources deploy an object of this name, and the dump or cluster is that of only one; leave out the others with --exclude";

/** The objects of different landscapes that were all paired with the same object of a dump or cluster. */
export const sharingStoredObjects: (changes: Changes) => ReadonlySet<GivenObject> = memoize((changes: Changes) => {
  const [{ identities }, ...others] = changes.landscapes;
  const paired = others.length > 0 ? objectsOf(changes).filter(({ oldObject }) => oldObject && isDump(oldObject)) : [];
  const keyOf = ({ object, oldObject }: GivenObject): string =>
    `${identities.of(object) ?? ""} ${stringAt(oldObject, ["metadata", "uid"]) ?? ""}`;
  return new Set([...groupBy(paired, keyOf).values()].filter(({ length }) => length > 1).flat());
});

/** For a path of the manifest, and not of the object that it is merged into. */
export function positionIn({ object, manifest }: GivenObject, path: FieldPath): Position {
  return manifest.positionOf((counterpartOf(path, manifest.object, object) ?? path).segments);
}

/** For a sentence. */
export function showObject({ manifest, source }: GivenObject): string {
  const label = show(labelOfObject(referenceTo(manifest.object)));
  return source?.name && source.build.mentions ? `${label} of source ${show(source.name)}` : label;
}

function* pathsOf(wanted: ReadonlySet<unknown>, value: unknown, path = FieldPath.root): Generator<FieldPath> {
  const children = isList(value) ? value.entries() : isObject(value) ? Object.entries(value) : [];
  for (const [key, child] of children) {
    if (typeof child === "object") yield* pathsOf(wanted, child, path.child(key));
    else if (wanted.has(child)) yield path.child(key);
  }
}

function describeUser(user: TracedField | FieldEdit): string {
  let state = "is not chosen for this edit";
  if ("remedy" in user) state = user.isBlocked ? "is blocked" : user.whyLeft ? "is left too" : "needs another value";
  return `this line also supplies ${show(user.path.toString())} of ${showObject(user.given)}, which ${state}; give each a line of its own`;
}

function isOpen(user: TracedField | FieldEdit): user is FieldEdit {
  return "remedy" in user && isToBeWritten(user);
}

function leaveUnlessAllAgree(users: readonly TracedField[]): void {
  const open = users.filter(isOpen);
  const agrees = ({ rewrite }: FieldEdit): boolean => sameJson(rewrite?.splices, open[0]?.rewrite?.splices);
  const [staying, rival] = [users.find((user) => !isOpen(user)), open.find((edit) => !agrees(edit))];
  const other = staying ?? rival;
  if (!other) return;
  const [reason, rivalsReason] = [other, staying ?? open[0] ?? other].map(describeUser);
  for (const edit of open) edit.whyLeft = agrees(edit) ? reason : rivalsReason;
}

export class Tracer {
  private readonly open = fileOpener();

  constructor(
    private readonly changes: Changes,
    private readonly engine: Engine,
  ) {}

  editOf(given: GivenObject, path: FieldPath, remedy: Remedy): FieldEdit {
    const { position, origin, file, offset } = this.trace(given, path);
    const { object } = given.manifest;
    const rewrite = file?.rewrite(position, object, path.segments, remedy);
    const edit = { given, path, remedy, origin, file, rewrite, position };
    if (sharingStoredObjects(this.changes).has(given)) return { ...edit, whyLeft: SHARES_STORED_OBJECT };
    if (valueAt(object, path.segments) === undefined)
      return { ...edit, whyLeft: "no file gives this value; write it in the manifest" };
    if (wouldOverwrite(object, path.segments, remedy))
      return { ...edit, whyLeft: "its successor is set too; keep the one value that you want" };
    if (!file || !rewrite) return { ...edit, whyLeft: "the value cannot be traced to a line that spells it out" };
    if (remedy.type === "move" || offset === undefined) return edit;
    return { ...edit, position: { ...file.source.positionAt(offset), file: position.file } };
  }

  /**
   * Gives the edits to write. It leaves those whose line also supplies a field that is to stay, or to get another value. Once
   * some of an object's edits are left, `whyNot` is asked about the rest.
   */
  settle(
    edits: readonly FieldEdit[],
    bystanders: readonly GivenObject[],
    whyNot: (given: GivenObject, rest: readonly FieldEdit[]) => string | undefined = () => undefined,
  ): FieldEdit[] {
    const { changes, engine } = this;
    // Other kinds may hold the line themselves, so only the proof looks at them.
    const objects = [...objectsOf(changes), ...bystanders].filter(({ object }) =>
      engine.kindOf(object, changes.landscapes[0].inventory),
    );
    const byObject = groupBy(edits, ({ given }) => given);
    const values = new Set(edits.map(({ given, path }) => valueAt(given.manifest.object, path.segments)));
    const others = objects.flatMap((given) => {
      const edited = new Set(byObject.get(given)?.map(({ path }) => path.segments.join("/")));
      const paths = [...pathsOf(values, given.manifest.object)];
      return paths.flatMap((path) => (edited.has(path.segments.join("/")) ? [] : this.trace(given, path)));
    });
    const shared = [...groupBy([...edits, ...others], ({ origin }) => origin).values()].filter(
      ({ length }) => length > 1,
    );
    const asked = new Map(Array.from(byObject, ([given, own]) => [given, own.length]));
    // What one pass leaves may hold back further lines.
    for (let before = Infinity, open = edits.length; open < before; open = edits.filter(isOpen).length) {
      before = open;
      shared.forEach(leaveUnlessAllAgree);
      for (const [given, own] of byObject) {
        const rest = own.filter(isOpen);
        if (rest.length === 0 || rest.length === asked.get(given)) continue;
        asked.set(given, rest.length);
        const reason = whyNot(given, rest);
        for (const edit of rest) edit.whyLeft = reason;
      }
    }
    return edits.filter(isToBeWritten);
  }

  private trace(given: GivenObject, path: FieldPath): TracedField & { file?: TextFile; offset?: number } {
    const position = positionIn(given, path);
    const file = this.open(position.file);
    const offset = file?.originOf(position);
    return { given, path, position, file, offset, origin: file && `${offset} ${file.path}` };
  }
}
