import type { ObjectReference } from "../../engine/kube-object.js";
import { printableJson } from "../../engine/wording.js";
import type { Problem } from "../../input/source.js";
import type { PlacedFinding, Report } from "../report.js";

function errorOf({ file, position, message }: Problem): object {
  return { message, file, line: position?.line, column: position?.column };
}

export function findingAsJson(
  { rule, level, message, field, position, tolerated }: PlacedFinding,
  object: ObjectReference,
): object {
  const { file, line, column } = position ?? {};
  return { rule, level, message, field, object, file, line, column, tolerated };
}

export function* asJson(report: Report): Generator<string> {
  let separator = "";
  yield '{\n  "findings": [';
  for (const [finding, object] of report.findings()) {
    yield `${separator}\n    ${printableJson(findingAsJson(finding, object))}`;
    separator = ",";
  }
  yield separator === "" ? "],\n" : "\n  ],\n";
  if (report.unread) yield `  "unread": ${printableJson(report.unread)},\n`;
  if (report.problems.length > 0) yield `  "errors": ${printableJson(report.problems.map(errorOf))},\n`;
  for (const [key, value] of Object.entries(report.appendix.json)) yield `  "${key}": ${printableJson(value)},\n`;
  yield `  "summary": ${printableJson(report.summary)}\n}\n`;
}
