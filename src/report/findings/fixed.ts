// What `lint --fix` has changed.
import type { Finding } from "../../engine/finding.js";
import { labelOfObject, type ObjectReference } from "../../engine/kube-object.js";
import type { Remedy } from "../../engine/remedy.js";
import { printable, show } from "../../engine/wording.js";
import { placeOf, type Position } from "../../input/source.js";
import type { Appendix } from "../report.js";

export interface Fixed extends Pick<Finding, "rule" | "field"> {
  readonly object: ObjectReference;
  readonly position: Position;
  readonly remedy: Remedy;
}

function describeRemedy(remedy: Remedy): string {
  if (remedy.type === "quote") return "quoted the value";
  if (remedy.type === "set") return `wrote ${show(remedy.value)}`;
  return `moved the value to ${remedy.key}${remedy.inner === undefined ? "" : `.${remedy.inner}`}`;
}

export function appendixOf(fixed: readonly Fixed[]): Appendix {
  const lines = fixed.map(({ rule, field, object, position, remedy }) =>
    printable(`${placeOf(position)}: fixed: ${labelOfObject(object)}: ${field}: ${describeRemedy(remedy)} [${rule}]`),
  );
  const items = fixed.map(({ rule, field, object, position: { file, line }, remedy }) => {
    return { rule, edit: describeRemedy(remedy), field, object, file, line };
  });
  return { text: lines.length > 0 ? `${lines.join("\n")}\n\n` : "", json: { fixed: items } };
}
