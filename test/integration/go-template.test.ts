// Helm has Go's engine and Sprig, so it shows what a template really gives.
import { spawnSync } from "node:child_process";
import fc from "fast-check";
import type { Test } from "tap";
import { parse } from "yaml";
import { CASES } from "../support/go-template/cases.js";
import { templates } from "../support/go-template/generate.js";
import { DATA, render, type Result } from "../support/go-template/render.js";
import { propertyRuns } from "../support/property-runs.js";
import { withRenderers } from "../support/with-renderers.js";

const REPLACED_BY_HELM = ["fromJson"];

/** One failure ends helm, so that is the result for all. */
function helmResults(t: Test, helm: string, texts: string[]): Result[] {
  const chart = t.testdir({
    "Chart.yaml": "{apiVersion: v2, name: cases, version: 1.0.0}",
    "cases.json": JSON.stringify({ texts, data: DATA }),
    templates: {
      "results.yaml": `{{ $cases := .Files.Get "cases.json" | fromJson }}
results:
{{- range $cases.texts }}
- {{ tpl . $cases.data | b64enc | quote }}
{{- end }}`,
    },
  });
  const { status, stdout, stderr } = spawnSync(helm, ["template", chart], { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status === 0) return parse(stdout).results.map((text: string) => Buffer.from(text, "base64").toString());
  t.match(stderr, /error calling tpl|execution error/);
  return [{ error: stderr.includes("cannot parse template") ? "syntax" : "execution" }];
}

/** Helm sets this option, and removes what a missing value prints. */
function asInHelm(text: string): Result {
  const result = render(text, { missingKey: "zero" });
  return typeof result === "string" ? result.replaceAll("<no value>", "") : result;
}

function compare(t: Test, helm: string, texts: string[], maxFailures: number) {
  const cases = texts.map((text) => ({ text, result: asInHelm(text) }));
  const rendered = cases.filter(({ result }) => typeof result === "string");
  t.ok(rendered.length > cases.length / 3, "many templates give a text");
  const results = helmResults(
    t,
    helm,
    rendered.map(({ text }) => text),
  );
  const differing = rendered.flatMap((each, index) =>
    each.result === results[index] ? [] : { ...each, helm: results[index] },
  );
  t.strictSame(differing.slice(0, 5), []);
  const failed = cases.filter(({ result }) => typeof result !== "string" && result.error !== "unsupported");
  for (const { text, result } of failed.slice(0, maxFailures))
    t.strictSame(helmResults(t, helm, [text]), [result], text);
}

withRenderers("the table's cases", (t, { helm }) => {
  compare(
    t,
    helm,
    Object.values(CASES).flatMap((cases) => cases.map(([text]) => text)),
    Infinity,
  );
});

withRenderers("generated templates", (t, { helm }) => {
  compare(t, helm, fc.sample(templates(REPLACED_BY_HELM), propertyRuns({ quick: 1000, full: 4000 })), 20);
});
