import t from "tap";
import { parseTemplate, renderTemplate, TemplateError } from "../../src/go-template/index.js";
import { CASES } from "../support/go-template/cases.js";
import { DATA, render } from "../support/go-template/render.js";

for (const [name, cases] of Object.entries(CASES)) {
  t.test(name, async (t) => {
    t.strictSame(
      cases.map(([text]) => [text, render(text)]),
      cases,
    );
  });
}

t.test("options", async (t) => {
  t.strictSame(render("{{ .missing }}", { missingKey: "error" }), { error: "execution" });
  t.equal(render('{{ index . "missing" }}', { missingKey: "error" }), "<no value>");
  t.strictSame(render("{{ .missing.a }}", { missingKey: "zero" }), { error: "execution" });
  t.equal(render("{{ .name | lower }}", { functions: { lower: (text) => `<${text}>` } }), "<Shop-eu>");
});

t.test("where we cannot tell what Go does", async (t) => {
  const doubled = (start: string, step: string) => `{{ $a := ${start} }}{{ range 90 }}{{ $a = ${step} }}{{ end }}`;
  const cases = {
    "an unknown function": "{{ uuidv4 }}",
    "a member of every object": "{{ constructor }}",
    "a random order": '{{ keys .labels | join "," }}',
    "a change of the data": '{{ set .image "name" "a" }}',
    "a merge into a part of the data": '{{ merge (dict) .image.disk (dict "a" .image.disk) (dict "a" (dict "b" 1)) }}',
    "half a character": "{{ trunc 3 .city }}",
    "a pattern that is not RE2's": '{{ regexFind "(?=a)" "a" }}',
    "an endless loop": "{{ range 9000000000000 }}{{ end }}",
    "an endless recursion": '{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}',
    "deep brackets": `{{ ${"(".repeat(50_000)} }}`,
    "a long text": "a".repeat(2 ** 21),
    "a long output": '{{ range 2000 }}{{ repeat 1000 "a" }}{{ end }}',
    "a long list": "{{ until 9000000000 }}",
    "a long replacement": '{{ $a := repeat 100000 "a" }}{{ replace "a" $a $a }}',
    "many slow searches": '{{ regexReplaceAll "a*b|a" (repeat 100000 "a") "" }}',
    "a doubling text": doubled('"a"', "print $a $a"),
    "a doubling list": doubled("list", "list $a $a"),
    "a cycle": '{{ $a := dict }}{{ set $a "a" $a }}',
  };
  const before = structuredClone(DATA);
  for (const [name, text] of Object.entries(cases)) t.strictSame(render(text), { error: "unsupported" }, name);
  t.strictSame(DATA, before);
  t.equal(render("{{ if .off }}{{ uuidv4 }}{{ end }}a"), "a", "a function that is not reached");
});

t.test("a message has a line and a function, and no value", async (t) => {
  const cases = [
    ["secret\n{{ secret-1 }}", "syntax", "line 2: an action or a string is not closed, or has an unexpected character"],
    ["\n\n{{ $secret }}", "syntax", "line 3: a variable is not defined"],
    ['\n{{ fail "secret" }}', "execution", "line 2: fail: the template stops itself"],
    ["{{ semver .name }}", "execution", "line 1: semver: the text is not a version"],
    ['{{ regexFind "(secret" .name }}', "unsupported", "line 1: regexFind: this pattern is not supported"],
    ["{{ bcrypt .name }}", "unsupported", "line 1: the function bcrypt is not supported"],
  ] as const;
  for (const [text, kind, message] of cases) {
    t.throws(() => renderTemplate(parseTemplate(text), DATA), new TemplateError(kind, message));
  }
});

t.test("the paths that were read", async (t) => {
  const cases = [
    ["{{ .image.disk.size }} {{ .image.missing.a }}", ["image.disk.size", "image.missing"]],
    ["{{ if .off }}{{ .name }}{{ else }}{{ $.count }}{{ end }}", ["off", "count"]],
    ["{{ with .builtin }}{{ with .cluster }}{{ .name }}{{ end }}{{ end }}", ["builtin.cluster.name"]],
    ["{{ with .builtin }}{{ .machinePool.name }}{{ end }}", ["builtin.machinePool"]],
    ["{{ if .image }}a{{ end }}{{ with .bare }}b{{ end }}", ["bare", "image"]],
    ["{{ with .image }}{{ .missing }}{{ end }}", ["image.missing", "image"]],
    ["{{ with .image }}{{ $disk := .disk }}{{ end }}", ["image.disk"]],
    ["{{ $image := .image }}{{ range .pools }}{{ .name }}{{ $image.name }}{{ end }}", ["pools", "image.name"]],
    ['{{ (index . "builtin" "cluster").name }} {{ index .zones 1 }}', ["builtin.cluster.name", "zones.1"]],
    ['{{ (get . "image").name }} {{ dig "disk" "size" .count .image }}', ["image.name", "count", "image.disk.size"]],
    [
      '{{ hasKey . "labels" }} {{ toJson .image }} {{ (or .bare .builtin).cluster.name }}',
      ["labels", "image", "bare", "builtin.cluster.name"],
    ],
    ['{{ define "a" }}{{ .name }}{{ end }}{{ template "a" . }}', ["name"]],
    ["{{ .zones.a }}", ["zones"]],
  ] as const;
  for (const [text, paths] of cases) {
    const read = new Set<string>();
    render(text, { onRead: (path) => read.add(path.join(".")) });
    t.strictSame([...read], paths, text);
  }
});
