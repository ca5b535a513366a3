import { digestToApprove } from "../../plan/approval.js";
import { printable } from "../../engine/wording.js";
import { annotationsOf } from "../findings/github.js";
import { asGitlab } from "../findings/gitlab.js";
import { asJson } from "../findings/json.js";
import { asSarif } from "../findings/sarif.js";
import { fieldsOf } from "../plan/json.js";
import type { Presentation } from "../report.js";
import { asMarkdown } from "./markdown.js";
import { verdictOf, withoutPlanWarnings, type CheckResult } from "./result.js";
import { asText } from "./text.js";

type CheckFormat = (result: CheckResult, presentation: Presentation) => Iterable<string>;

/** SARIF and GitLab's report have no place for a plan, so they keep the warnings that repeat it. */
export const CHECK_FORMATS = {
  text: (result, presentation) => asText(result, presentation),
  markdown: asMarkdown,
  json(result) {
    const report = withoutPlanWarnings(result);
    // The report has these two already.
    report.appendix = { text: "", json: fieldsOf({ ...result.plan, unread: undefined, notRead: undefined }) };
    return asJson(report);
  },
  // GitHub shows ten annotations of a step, so the log has every refusal too.
  github: (result, presentation) => [
    ...asText(result, presentation, true),
    ...(digestToApprove(result.plan) ? [`::error title=plan::${printable(verdictOf(result))}\n`] : []),
    ...annotationsOf(withoutPlanWarnings(result), presentation),
  ],
  sarif: ({ report }, presentation) => asSarif(report, presentation),
  gitlab: ({ report }, presentation) => asGitlab(report, presentation),
} satisfies Record<string, CheckFormat>;
