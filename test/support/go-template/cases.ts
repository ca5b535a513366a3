// What Go gives for a template on DATA. The integration test has helm render the same cases.
import type { Result } from "./render.js";

const syntax = { error: "syntax" } as const;
const execution = { error: "execution" } as const;

export const CASES: Record<string, [template: string, result: Result][]> = {
  "text and literals": [
    ["a \n{{- 1 -}}\r\n b {{-3}} {{- /* }} */ -}} c", "a1b -3c"],
    [
      "{{ \"\\x41\\u00e9\\303\\251}}\" }} {{ `a\\n\r\nb` }} {{ 'a' }} {{ 0x1f }} {{ 010 }} {{ 1e3 }}",
      "Aéé}} a\\n\nb 97 31 8 1000",
    ],
    [
      "{{ .bytes }} {{ int .bytes }} {{ toJson .bytes }} {{ .ratio }} {{ 0.00001 }}",
      "1.048576e+06 1048576 1048576 2.5 1e-05",
    ],
    ["{{ .labels }} {{ .mixed }}", "map[10:x 9:y a:2 z:1] [1 <nil> <x> map[a:[]]]"],
  ],
  "missing values": [
    ["{{ .missing }} {{ .nothing }} [{{ quote .missing }}]", "<no value> <no value> []"],
    ["{{ .missing.a.b }}", "<no value>"],
    ['{{ .constructor }} {{ index . "__proto__" }} {{ hasKey . "toString" }}', "<no value> <no value> false"],
    [
      '{{ set (dict) "__proto__" (dict "a" 1) }} {{ (dict "__proto__" .image).name }}',
      "map[__proto__:map[a:1]] <no value>",
    ],
    ["{{ .nothing.a }}", execution],
    ["{{ .name.length }}", execution],
    ["{{ lower .missing }}", execution],
  ],
  control: [
    ["{{ if .none }}a{{ else if .zero }}b{{ else }}c{{ end }}", "c"],
    ["{{ with .bare }}a{{ else with .image }}{{ .name }} {{ $.name }}{{ end }}", "flatcar Shop-eu"],
    ["{{ range $k, $v := .labels }}{{ $k }}={{ $v }},{{ end }}", "10=x,9=y,a=2,z=1,"],
    ["{{ range 5 }}{{ if eq . 1 }}{{ continue }}{{ else if eq . 3 }}{{ break }}{{ end }}{{ . }}{{ end }}", "02"],
    ["{{ range .missing }}a{{ else }}b{{ end }}", "b"],
    ["{{ $a := 1 }}{{ $b := 1 }}{{ if true }}{{ $a = 2 }}{{ $b := 2 }}{{ end }}{{ $a }}{{ $b }}", "21"],
    ['{{ template "a" .image }}{{ define "a" }}{{ $.name }}{{ end }}{{ block "b" 1 }}{{ . }}{{ end }}', "flatcar1"],
    ['{{ and .off (fail "x") }} {{ or .blank .name }} {{ (index .pools 1).name }}', "false Shop-eu b"],
    ["{{ range .count }}{{ end }}", execution],
    ['{{ template "unknown" }}', execution],
    ["{{ .name 1 }}", execution],
  ],
  "what does not parse": [
    "{{ .a",
    "{{ if .a }}",
    "{{ end }}",
    "{{ }}",
    "{{ $a }}",
    "{{ .a-b }}",
    "{{ (1 }}",
    '{{ "\\q" }}',
    "{{ 1 | 2 }}",
    "{{ break }}",
    "{{/* a */ }}",
    "{{ 'ab' }}",
  ].map((text) => [text, syntax]),
  "comparing and counting": [
    [
      '{{ eq .count 3.0 }} {{ eq "a" "b" "a" }} {{ ne .missing "a" }} {{ gt (len .zones) 2 }} {{ len .city }}',
      "true true true true 14",
    ],
    [
      '{{ add .count "4" }} {{ div -7 2 }} {{ mod 7 4 }} {{ max 1 .ratio }} {{ int "10Gi" }} {{ ceil .ratio }}',
      "7 -3 3 2 0 3",
    ],
    ["{{ eq .count 3 }}", execution],
    ["{{ index .zones 3 }}", execution],
    ["{{ div 1 0 }}", execution],
    ['{{ indent (add 1 1) "a" }}', execution],
  ],
  printf: [
    [
      '{{ printf "%s|%-3d|%03d|%q|%.0f|%.2f|%x|%v|%%" .name 1 -2 "a\\n" .ratio .ratio 255 .zones }}',
      'Shop-eu|1  |-02|"a\\n"|2|2.50|ff|[b a b]|%',
    ],
    [
      '{{ printf "%d %s %s" .count .missing }} {{ printf "a" 1 }}',
      "%!d(float64=3) %!s(<nil>) %!s(MISSING) a%!(EXTRA int=1)",
    ],
    ['{{ print 1 2 "a" 3 }} {{ urlquery "a b/*" }}', "1 2a3 a+b%2F%2A"],
  ],
  text: [
    [
      '{{ .name | lower | replace "-" "$&" | trimSuffix "eu" | trunc 5 | quote }} {{ trim .city | upper }}',
      '"shop$" ZÜRICH 😀',
    ],
    [
      '{{ "a\\nb" | nindent 2 }} {{ (split "." .version)._1 }} {{ b64enc .name }} {{ sha256sum "" | substr 0 8 }}',
      "\n  a\n  b 31 U2hvcC1ldQ== e3b0c442",
    ],
    [
      '{{ .zero | default 1 }} {{ coalesce .blank .name }} {{ ternary "a" "b" .off }} {{ kindOf .count }}',
      "1 Shop-eu b float64",
    ],
    [
      "{{ toJson .mixed }} {{ toPrettyJson .image.disk }}",
      '[1,null,"\\u003cx\\u003e",{"a":[]}] {\n  "size": 30,\n  "type": ""\n}',
    ],
  ],
  "lists and maps": [
    [
      '{{ .zones | uniq | sortAlpha | join "," }} {{ has 1 .mixed }} {{ slice .zones 1 }} {{ rest .none | toJson }}',
      "a,b false [a b] null",
    ],
    [
      '{{ keys .labels | sortAlpha }} {{ dig "disk" "size" 0 .image }} [{{ get .image "a" }}] {{ pick .labels "a" }}',
      "[10 9 a z] 30 [] map[a:2]",
    ],
    [
      '{{ mergeOverwrite (deepCopy .image) (dict "disk" (dict "size" 0)) }}',
      "map[disk:map[size:0 type:] name:flatcar tag:<nil>]",
    ],
    ['{{ merge (dict "size" 1 "type" "" "a" 2) (dict "size" 2 "type" "b") }}', "map[a:2 size:1 type:b]"],
  ],
  "regular expressions": [
    ['{{ regexReplaceAll `v(\\d+)\\.(?P<minor>\\d+).*` .version "${1}x$1x$minor" }}', "1x31"],
    [
      '{{ regexReplaceAll "a*" "baac" "-" }} {{ regexSplit "-" .name -1 }} {{ regexMatch "(?i)^shop" .name }}',
      "-b-c- [Shop eu] true",
    ],
    ['{{ regexMatch "^(a+)+$" (print (repeat 200 "a") "b") }}', "false"],
  ],
  versions: [
    [
      '{{ (semver .version).Minor }} {{ semver "v1.2-rc.1+b" }} {{ gt (semver .version).Minor 30 }}',
      "31 1.2.0-rc.1+b true",
    ],
    [
      '{{ range list ">= 1.31" "<=1.31" ">1.31" "~1.30" "^1.2" "1.x, !=1.31.2 || 2" }}{{ semverCompare . $.version }} {{ end }}',
      "true true false false true false ",
    ],
    ['{{ semverCompare ">=1.30" "1.31.0-rc.1" }} {{ semverCompare ">=1.30-0" "1.31.0-rc.1" }}', "false true"],
    ['{{ semver "latest" }}', execution],
  ],
};
