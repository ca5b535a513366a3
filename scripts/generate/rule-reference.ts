// docs/rules.md. Each example is run, so the message shown is the one that a user gets.
import { Engine } from "../../src/engine/engine.js";
import { catalogue } from "../../src/providers/index.js";
import type { Default } from "../../src/engine/defaults.js";
import type { Rule } from "../../src/engine/rule.js";
import { editsAsYaml, kindNamesOf } from "../../src/report/rules.js";
import { findingsOfExample } from "../../test/support/rule-examples.js";
import type { GeneratedFile } from "./generated-file.js";

const INTRODUCTION = `# Rules

<!-- Generated from the rules by \`npm run generate\`. Do not edit. -->

Every rule, with its level in each preset. \`provider-admission explain ID\` prints the same for one rule, and
[Configuration](configuration.md) says how to change a level. An example is an edit to a file under
\`manifests/examples\`; \`null\` removes a field and \`[+]\` appends to a list.`;

/** Escapes Markdown characters, except inside code spans. */
function prose(text: string): string {
  return text.replace(/`[^`]*`|[*_<[|]/g, (match) => (match.length > 1 ? match.replaceAll("|", "\\|") : `\\${match}`));
}

function providerOf({ id }: Rule | Default): string {
  return id.slice(0, id.indexOf("/"));
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function exampleOf(rule: Rule): string {
  const [finding] = findingsOfExample(rule);
  if (!rule.example || !finding) throw new Error(`${rule.id} has no example that it reports`);
  const { base, before, change, beside = {}, now } = rule.example;
  const stored = before && Object.keys(before).length > 0 ? `# stored with\n${editsAsYaml(before)}` : "";
  const edits = `# ${base}.yaml\n${stored}# ${before ? "updated to" : "created with"}\n${editsAsYaml(change)}`;
  const others = Object.entries(beside).map(([name, own]) =>
    Object.keys(own).length > 0 ? `# beside ${name}.yaml, with\n${editsAsYaml(own)}` : `# beside ${name}.yaml`,
  );
  return [
    "```text",
    ...(now ? [`# at ${now}`] : []),
    ...others,
    edits,
    `${finding.level}: ${finding.field}: ${finding.message}`,
    "```",
  ].join("\n");
}

function sectionOf(rule: Rule): string {
  const { id, summary, why, fix } = rule;
  const scope = rule.isServerRule ? "; a server rule, so only `lint` runs it" : "";
  const explanation = `${prose(summary)} ${prose(why)}\n\n**Way out:** ${prose(fix)}`;
  return [`### ${id}`, `${kindNamesOf(rule).join(", ")}${scope}. ${explanation}`, exampleOf(rule)].join("\n\n");
}

function chapterOf(provider: string): string {
  const rules = catalogue.rules.filter((rule) => providerOf(rule) === provider);
  const defaults = catalogue.defaults.filter((each) => providerOf(each) === provider);
  const ruleRows = rules.map(({ id, levels, summary }) => {
    return [`[${id}](#${id.replace("/", "")})`, levels.strict, levels.upstream, prose(summary)];
  });
  const defaultRows = defaults.map((each) => [kindNamesOf(each).join(", "), prose(each.summary)]);
  return [
    `## ${provider}`,
    table(["rule", "strict", "upstream", "what must hold"], ruleRows),
    ...(defaults.length > 0 ? [table(["kinds", "default, in both presets"], defaultRows)] : []),
    ...rules.map(sectionOf),
  ].join("\n\n");
}

function commandChapter(): string {
  const sections = new Engine(catalogue).commandRules.map(({ id, command, levels, summary, why, fix }) => {
    const scope = command === "lint" ? `Only in \`lint\`; ${levels.strict} in both presets.` : "Only in `plan`.";
    return `### ${id}\n\n${scope} ${prose(summary)} ${prose(why)}\n\n**Way out:** ${prose(fix)}`;
  });
  return ["## Ids that only a command reports", ...sections].join("\n\n");
}

export function generate(): Promise<GeneratedFile[]> {
  const chapters = [...new Set(catalogue.rules.map(providerOf))].map(chapterOf);
  return Promise.resolve([
    { path: "docs/rules.md", text: `${[INTRODUCTION, ...chapters, commandChapter()].join("\n\n")}\n` },
  ]);
}
