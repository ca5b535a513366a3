// GitLab's code quality report, which shows at the lines of a merge request.
import { createHash } from "node:crypto";
import { unreadFile } from "../../engine/command-rules.js";
import { labelOfObject } from "../../engine/kube-object.js";
import { printable, printableJson } from "../../engine/wording.js";
import { describePartlyChecked, type Presentation, type Report } from "../report.js";
import { relativeFile } from "./relative-file.js";

export function asGitlab(report: Report, { workspace }: Presentation): string[] {
  const issueOf = (rule: string, text: string, fails: boolean, file = ".", line = 1): object => ({
    description: printable(text),
    check_name: rule,
    // GitLab shows one issue for each fingerprint, and follows it across commits, so it has no line.
    fingerprint: createHash("sha256")
      .update(JSON.stringify([rule, file, text]))
      .digest("hex"),
    severity: fails ? "major" : "minor",
    location: { path: relativeFile(file, workspace), lines: { begin: line } },
  });
  const partly = describePartlyChecked(report.summary);
  const issues = [
    ...report.problems.map(({ file, message, position }) =>
      issueOf("unreadable input", message, true, file, position?.line),
    ),
    ...(report.unread ?? []).map(({ file, reason, accepted }) => issueOf(unreadFile.id, reason, !accepted, file)),
    ...Array.from(report.findings(), ([{ rule, level, field, message, position }, object]) =>
      issueOf(rule, `${labelOfObject(object)}: ${field}: ${message}`, level === "deny", position?.file, position?.line),
    ),
    ...(partly ? [{ ...issueOf("partly checked", partly, false, report.partlyCheckedFile), severity: "info" }] : []),
  ];
  return [`${printableJson(issues, 2)}\n`];
}
