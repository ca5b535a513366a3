// `semver` and `semverCompare`, by the rules of Masterminds/semver 3.4, whose ranges differ from npm's.
import compare from "semver/functions/compare.js";
import { fail, unsupported } from "../error.js";
import { spend } from "../limits.js";
import { Integer, Version } from "../values.js";
import { fixed, type Functions } from "./signature.js";

interface Parts {
  /** Major, minor and patch, as far as they are written and no wildcard. */
  readonly numbers: number[];
  readonly prerelease: string;
}

const MAX_LENGTH = 200;
const LABEL = String.raw`[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*`;
const SUFFIXES = String.raw`(?:-(${LABEL}))?(?:\+(${LABEL}))?`;
const VERSION = new RegExp(String.raw`^v?(\d+(?:\.\d+){0,2})${SUFFIXES}$`);
const BOUND = new RegExp(String.raw`^([!<>=~^]*)v?((?:\d+|[xX*])(?:\.(?:\d+|[xX*])){0,2})${SUFFIXES}$`);

function partsOf(dotted: string, prerelease: string): Parts {
  if (/(?:^|\.)(?:0\d+|\d{15,})(?:\.|$)/.test(`${dotted}.${prerelease}`)) unsupported("this form of version");
  const numbers = dotted.split(".").map(Number);
  return { numbers: numbers.slice(0, [...numbers, NaN].findIndex(Number.isNaN)), prerelease };
}

function textOf({ numbers: [major = 0, minor = 0, patch = 0], prerelease }: Parts): string {
  return `${major}.${minor}.${patch}${prerelease && `-${prerelease}`}`;
}

function parsed(text: string): Parts & { metadata: string } {
  if (text.length > MAX_LENGTH) unsupported("a version of this length");
  const [, dotted, prerelease = "", metadata = ""] = VERSION.exec(text) ?? [];
  return { ...partsOf(dotted ?? fail("the text is not a version"), prerelease), metadata };
}

function semver(text: string): Version {
  const version = parsed(text);
  const [Major, Minor, Patch] = [0, 1, 2].map((index) => new Integer(version.numbers[index] ?? 0, "uint64"));
  const String = textOf(version) + (version.metadata && `+${version.metadata}`);
  return new Version(String, {
    Major,
    Minor,
    Patch,
    Prerelease: version.prerelease,
    Metadata: version.metadata,
    Original: text,
    String,
  });
}

function satisfies(version: Parts, operator: string, bound: Parts): boolean {
  const order = compare(textOf(version), textOf(bound));
  const written = bound.numbers.length;
  const shares = (count: number): boolean =>
    [0, 1, 2].slice(0, count).every((index) => (version.numbers[index] ?? 0) === (bound.numbers[index] ?? 0));
  const isPartial = written < 3;
  if (written === 0 && !["", "=", "~", "~>", ">=", "=>", "<"].includes(operator)) unsupported("this use of a wildcard");
  switch (operator) {
    case "":
    case "=":
      return isPartial ? order >= 0 && shares(written) : order === 0;
    case "!=":
      return isPartial ? !shares(written) || (written === 2 && version.prerelease !== bound.prerelease) : order !== 0;
    case ">":
      return order > 0 && !(isPartial && shares(written));
    case "<":
      return order < 0;
    case ">=":
    case "=>":
      return order >= 0;
    case "<=":
    case "=<":
      return order <= 0 || (isPartial && shares(written));
    case "~":
    case "~>":
      return order >= 0 && (shares(Math.min(written, 2)) || bound.numbers.join() === "0,0,0");
    case "^":
      return order >= 0 && shares(bound.numbers.findIndex((number) => number > 0) + 1 || written);
    default:
      return fail("a constraint has an unknown operator");
  }
}

/** Bounds that must all hold. */
function boundsOf(group: string): (Parts & { operator: string })[] {
  if (!/[\dxX*|]/.test(group)) fail("a constraint has no version");
  const words = group
    .replace(/^ *([\w.*+-]+) +- +([\w.*+-]+) *$/, ">=$1 <=$2")
    .replace(/(?<=[<>=~^]) +(?=[v\dxX*])|^ +| +$/g, "")
    .split(/ *, *| +/);
  return words.map((word) => {
    const [, operator = "", dotted, prerelease = ""] = BOUND.exec(word) ?? [];
    return { operator, ...partsOf(dotted ?? unsupported("this form of constraint"), prerelease) };
  });
}

function semverCompare(constraint: string, text: string): boolean {
  const groups = constraint.split("||");
  if (constraint.length > MAX_LENGTH || groups.length > 32) unsupported("a constraint of this length");
  spend(10 * constraint.length);
  const version = parsed(text);
  // Every bound is tried, because Go refuses a bad one wherever it stands.
  const results = groups.map(boundsOf).map((bounds) => {
    const holds = !bounds.map((bound) => satisfies(version, bound.operator, bound)).includes(false);
    return holds && (!version.prerelease || bounds.some(({ prerelease }) => prerelease));
  });
  return results.includes(true);
}

export const versions: Functions = {
  semver: fixed(["string"], semver),
  semverCompare: fixed(["string", "string"], semverCompare),
};
