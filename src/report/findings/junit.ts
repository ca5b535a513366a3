// JUnit XML: one test case per object, and one per unread file and input error.
import { labelOfObject } from "../../engine/kube-object.js";
import xmlbuilder, { type XMLElement } from "xmlbuilder";
import { unreadFile } from "../../engine/command-rules.js";
import { isRefusal } from "../../engine/finding.js";
import { printable } from "../../engine/wording.js";
import { describeProblem, placeOf, type Problem } from "../../input/source.js";
import {
  describeFinding,
  describePartlyChecked,
  type PlacedFinding,
  type Presentation,
  type Report,
} from "../report.js";
import type { Verdict } from "../report.js";
import { describeUnread } from "../unread.js";

const SUITE = "provider-admission";

// `printable` also takes out every character that XML 1.0 cannot hold.
function linesOf(findings: readonly PlacedFinding[]): string {
  const lines = findings.map((finding) => {
    const place = finding.position ? `${placeOf(finding.position)}: ` : "";
    return printable(`${place}${finding.level}: ${describeFinding(finding)}`);
  });
  return lines.join("\n");
}

/** CI systems merge cases of one name, which can hide a failure. So a repeated name gets " (2)", " (3)" and so on. */
class CaseNames {
  private readonly uses = new Map<string, number>();

  next(text: string): string {
    const name = printable(text);
    const use = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, use);
    return use === 1 ? name : this.next(`${name} (${use})`);
  }
}

function addCase(suite: XMLElement, name: string, file: string | undefined): XMLElement {
  const origin = file === undefined ? { classname: SUITE } : { classname: printable(file), file: printable(file) };
  return suite.element("testcase", { name, ...origin });
}

function addFindings(
  testCase: XMLElement,
  findings: readonly PlacedFinding[],
  failing: readonly PlacedFinding[],
): void {
  const [first] = failing;
  if (first) testCase.element("failure", { type: first.rule, message: printable(first.message) }, linesOf(findings));
  else if (findings.length > 0) testCase.element("system-out", {}, linesOf(findings));
}

function addProblem(testCase: XMLElement, problem: Problem): void {
  const attributes = { type: "unreadable input", message: printable(problem.message) };
  testCase.element("error", attributes, printable(describeProblem(problem)));
}

function hasNewFinding({ findings }: Verdict): boolean {
  return findings.some(({ tolerated }) => !tolerated);
}

export function* asJunit(
  { verdicts, problems, unread = [], summary }: Report,
  { warningsFail }: Presentation,
): Generator<string> {
  const failingIn = ({ findings }: Verdict): readonly PlacedFinding[] =>
    warningsFail ? findings : findings.filter(isRefusal);
  const totals = {
    name: SUITE,
    tests: verdicts.length + problems.length + unread.length,
    failures:
      verdicts.filter((verdict) => failingIn(verdict).length > 0).length +
      unread.filter(({ accepted }) => !accepted).length,
    errors: problems.length,
  };
  const suite = xmlbuilder.create("testsuites", { encoding: "UTF-8" }).attribute(totals).element("testsuite", totals);
  const names = new CaseNames();
  for (const verdict of [...verdicts.filter(hasNewFinding), ...verdicts.filter((each) => !hasNewFinding(each))]) {
    const testCase = addCase(suite, names.next(labelOfObject(verdict.object)), verdict.file);
    addFindings(testCase, verdict.findings, failingIn(verdict));
  }
  for (const each of unread) {
    const [testCase, message] = [addCase(suite, names.next(each.file), each.file), printable(describeUnread(each))];
    if (each.accepted) testCase.element("system-out", {}, message);
    else testCase.element("failure", { type: unreadFile.id, message }, message);
  }
  for (const problem of problems) addProblem(addCase(suite, names.next(problem.file), problem.file), problem);
  const partly = describePartlyChecked(summary);
  if (partly) suite.element("system-out", {}, printable(partly));
  yield `${suite.end({ pretty: true })}\n`;
}
