// Random templates over DATA. Most arguments have the right type, so that most templates run.
import fc from "fast-check";
import { FUNCTIONS } from "../../../src/go-template/functions/index.js";

const words = (text: string) => text.split(" ");
const quoted = (...texts: string[]) => texts.map((text) => JSON.stringify(text));

const VALUES: Record<string, string[]> = {
  string: [
    ...words('.name .blank .city .version .image.name $.name `a\\b` "\\x41\\u00e9\\t"'),
    ...quoted("a", "b", "-", "", "name", "disk", "size", "12", "1.0", "a/b.c/", "YQ==", "a b_c", "[1,{}]", "string"),
  ],
  int: [...words("0 1 2 3 -1 7 0x10 010 'a'"), "(len .zones)", "(int .count)"],
  bool: words("true false .on .off"),
  list: [...words(".zones .none .mixed .pools"), '(splitList "-" .name)', "(list 1 2.0 nil)", "(until 3)"],
  map: [
    ...words(".labels .image .bare .image.disk .missing"),
    '(dict "name" 0 "a" "" "disk" (dict "size" 1))',
    "(dict)",
  ],
};
const ANY = [
  ...Object.values(VALUES).flat(),
  ...words(". $ $x .count .zero .ratio .bytes .nothing .missing.a .image.tag nil 1.5 1e6 -0.00001 1e21"),
  ...["(semver .version)", "(semver .version).Minor", "(add 1 1)", '(split "-" .name)', "(keys .labels)"],
];

const joined = (...parts: string[][]) =>
  fc.tuple(...parts.map((part) => fc.constantFrom(...part))).map((each) => each.join(""));
const repeated = (part: fc.Arbitrary<string>, separator: string, maxLength = 3) =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(separator));

const format = repeated(
  joined(["%", "x%"], ["", "", "-", "0", "+"], ["", "", "6"], ["", "", ".0", ".2"], [..."vsdqtfgxXob%"]),
  "",
);
const pattern = repeated(
  joined(words("a b . \\w [a-z] (b|) (?P<n>\\d) (?i)s ^ $ \\b \\pL [[:upper:]]"), ["", "", "*", "+?", "?"]),
  "",
);
const numbers = words("0 1 0.0 0.1 1.2 1.31 0.0.0 0.0.1 0.1.2 1.2.0 1.2.3 1.31.2 2.0.0");
const suffixes = ["", "", "", "-0", "-rc.1", "-rc.10", "+b"];
const version = joined(["", "v"], numbers, suffixes);
const bound = joined(
  ["", ...words("= != > < >= <= => =< ~ ~> ^"), ">= "],
  ["", "v"],
  [...numbers, ...words("* 1.x 1.2.x 0.x")],
  suffixes,
);
const constraint = fc.oneof(
  bound,
  ...[" ", ", ", " || "].map((separator) => repeated(bound, separator, 2)),
  joined(numbers, [" - "], numbers),
);

const raw = (text: fc.Arbitrary<string>) => text.map((each) => `\`${each}\``);

/** Arguments that need a form of their own to reach much of their function. */
function specialArguments(name: string): (fc.Arbitrary<string> | undefined)[] {
  if (name === "printf") return [raw(format)];
  if (name === "semverCompare") return [raw(constraint), raw(version)];
  if (name === "semver") return [raw(version)];
  if (/regexReplace/i.test(name))
    return [raw(pattern), undefined, raw(fc.constantFrom("<$0>", "$1x", "${1}x", "$n$$", "$"))];
  return /regex/i.test(name) ? [raw(pattern)] : [];
}

export function templates(skipped: readonly string[] = []): fc.Arbitrary<string> {
  const signatures = [
    ...FUNCTIONS,
    ...["and", "or"].map((name) => [name, { parameters: ["any"], rest: "any" }] as const),
  ];
  const { template } = fc.letrec<Record<string, string>>((tie) => {
    const nested = tie("call").map((call) => `(${call})`);
    const valueOf = (type: string) =>
      fc.oneof(
        { maxDepth: 2, depthIdentifier: "call" },
        { arbitrary: fc.constantFrom(...(VALUES[type] ?? ANY)), weight: 12 },
        fc.constantFrom(...ANY),
        { arbitrary: nested, weight: type === "any" ? 4 : 1 },
      );
    const calls = signatures
      .filter(([name]) => !skipped.includes(name))
      .map(([name, { parameters, rest }]) => ({
        weight: /^(printf|semverCompare|index|eq|and|or|regexReplaceAll)$/.test(name) ? 8 : 1,
        arbitrary: fc
          .tuple(
            fc.tuple(...parameters.map((type, index) => specialArguments(name)[index] ?? valueOf(type))),
            rest ? fc.array(valueOf(rest), { maxLength: 2 }) : fc.constant([]),
            fc.boolean(),
          )
          .map(([first, more, isPiped]) => {
            const all = [...first, ...more];
            const start = isPiped && all.length > 0 ? `${all.pop()} | ` : "";
            return start + [name, ...all].join(" ");
          }),
      }));
    const pipeline = fc.oneof(tie("call"), tie("call"), fc.constantFrom(...ANY));
    const action = (inner: fc.Arbitrary<string>) =>
      fc
        .tuple(fc.constantFrom("{{", "{{ ", "{{- "), inner, fc.constantFrom("}}", " }}", " -}}"))
        .map((parts) => parts.join(""));
    const prefixed = (starts: string[], rest = pipeline) =>
      action(fc.tuple(fc.constantFrom(...starts), rest).map((parts) => parts.join(" ")));
    const block = (start: fc.Arbitrary<string>, ends: string[]) =>
      fc.tuple(start, tie("body"), fc.constantFrom(...ends)).map((parts) => `${parts.join("")}{{end}}`);
    const ranged = fc.oneof(fc.constantFrom(...VALUES.list!, ...VALUES.map!), pipeline);
    return {
      call: fc.oneof(...calls),
      body: repeated(
        fc.oneof(
          { maxDepth: 2 },
          { arbitrary: action(pipeline), weight: 5 },
          { arbitrary: action(tie("call").map((call) => `${call} | toJson`)), weight: 2 },
          fc.constantFrom(" a ", "\n", "{{/* c */}}", "{{ $x }}", "{{ . }}"),
          prefixed(["$x :=", "$x =", 'template "t"']),
          block(prefixed(["if", "with", "with $x :="]), ["", "{{else}}e{{$x}}"]),
          block(prefixed(["range", "range $x :=", "range $x, $v :=", "range $x ="], ranged), [
            "",
            "{{else}}e",
            "{{break}}b",
            "{{continue}}c",
          ]),
        ),
        "",
        2,
      ),
      template: tie("body").map((body) => `{{define "t"}}<{{$}}>{{end}}{{$x := 1}}${body}`),
    };
  });
  return template!;
}
