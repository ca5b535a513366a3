// SARIF 2.1.0, for code scanning.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { fileOpener } from "../../edit/text-file.js";
import { unreadFile } from "../../engine/command-rules.js";
import { printable, printableJson } from "../../engine/wording.js";
import { labelOfObject, type ObjectReference } from "../../engine/kube-object.js";
import type { Position, Problem } from "../../input/source.js";
import { describePartlyChecked } from "../report.js";
import type { PlacedFinding, Presentation, Report, RuleDescription } from "../report.js";
import { relativeFile } from "./relative-file.js";
import { fixesOf } from "./sarif-fixes.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

function uriOf(file: string, workspace: string | undefined): string {
  const path = relativeFile(file, workspace);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");
}

function physicalLocationOf(file: string, position: Position | undefined, workspace: string | undefined): object {
  const region = position && { startLine: position.line, startColumn: position.column };
  return { artifactLocation: { uri: uriOf(file, workspace) }, region };
}

/** Viewers read `[text](target)` in a plain message as a link, so a user's value must not form one. */
function messageOf(text: string): object {
  return { text: printable(text).replaceAll("](", "] (") };
}

function descriptorOf({ id, summary, why, fix }: RuleDescription): object {
  return { id, shortDescription: { text: summary }, fullDescription: { text: why }, help: { text: fix } };
}

function resultOf(
  finding: PlacedFinding,
  object: ObjectReference,
  ruleIndex: number | undefined,
  workspace: string | undefined,
): object {
  const { rule, level, field, message, position, tolerated } = finding;
  const label = labelOfObject(object);
  const location = {
    physicalLocation: position && physicalLocationOf(position.file, position, workspace),
    logicalLocations: [{ fullyQualifiedName: printable(`${label}: ${field}`), kind: "property" }],
  };
  return {
    ruleId: rule,
    ruleIndex,
    level: level === "deny" ? "error" : "warning",
    message: messageOf(`${label}: ${field}: ${message}`),
    locations: [location],
    properties: tolerated && { tolerated },
  };
}

function notificationOf({ file, position, message }: Problem, workspace: string | undefined): object {
  const locations = [{ physicalLocation: physicalLocationOf(file, position, workspace) }];
  return { level: "error", message: messageOf(message), locations };
}

export function* asSarif(report: Report, { rules, version, workspace }: Presentation): Generator<string> {
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const tool = { driver: { name: "provider-admission", version, rules: rules.map(descriptorOf) } };
  const partly = describePartlyChecked(report.summary);
  const invocation = {
    executionSuccessful: report.problems.length === 0,
    toolExecutionNotifications: [
      ...report.problems.map((problem) => notificationOf(problem, workspace)),
      ...(partly ? [{ level: "note", message: messageOf(partly) }] : []),
    ],
  };
  yield `{"$schema": "${SCHEMA}", "version": "2.1.0", "runs": [{\n`;
  yield `"tool": ${printableJson(tool)},\n"invocations": [${printableJson(invocation)}],\n`;
  yield '"columnKind": "utf16CodeUnits",\n"results": [';
  let separator = "";
  for (const { file, reason, accepted } of report.unread ?? []) {
    // Code scanning drops a result without a line.
    const locations = [
      { physicalLocation: physicalLocationOf(file, { file, line: 1, column: 1, text: "" }, workspace) },
    ];
    const [ruleId, level] = [unreadFile.id, accepted ? "warning" : "error"];
    yield `${separator}\n${printableJson({ ruleId, ruleIndex: indexes.get(ruleId), level, message: messageOf(reason), locations })}`;
    separator = ",";
  }
  const open = fileOpener();
  for (const [finding, object] of report.findings()) {
    const fixes = finding.position && fixesOf(finding, open, { uri: uriOf(finding.position.file, workspace) });
    yield `${separator}\n${printableJson({ ...resultOf(finding, object, indexes.get(finding.rule), workspace), fixes })}`;
    separator = ",";
  }
  yield "\n]}]}\n";
}
