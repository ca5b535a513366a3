import t from "tap";
import { unacceptedLosses } from "../../src/plan/outcome.js";
import { asJson } from "../../src/report/plan/json.js";
import { asMarkdown } from "../../src/report/plan/markdown.js";
import { asText } from "../../src/report/plan/text.js";

const object = { apiVersion: "example.org/v1", kind: "Pool", namespace: "dev", name: "web" };
const plan = {
  changes: [],
  deletedClusters: [],
  notices: [],
  unplanned: [{ object, reason: 'version "v9" is unknown' }],
};

t.test("an unplanned object is named in every format, in place of the all-clear", async (t) => {
  t.equal(
    [...asText(plan, false)].join(""),
    `not planned: Pool dev/web: version "v9" is unknown

1 object could not be planned, and may replace or delete machines
`,
  );
  t.equal(
    [...asMarkdown(plan)].join(""),
    `### What this change does to machines

**1 object could not be planned, and may replace or delete machines:**

- \`Pool dev/web\`: version \`"v9"\` is unknown
`,
  );
  t.strictSame(JSON.parse([...asJson(plan)].join("")), { changes: [], unread: [], unplanned: plan.unplanned });
});

t.test("it fails --fail-on replace", async (t) => {
  t.strictSame(unacceptedLosses(plan), plan.unplanned);
  t.strictSame(unacceptedLosses({ ...plan, unplanned: [] }), []);
});
