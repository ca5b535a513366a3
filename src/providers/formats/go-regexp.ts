// Go's syntax for regular expressions (RE2). JavaScript's differs both ways: `(?i)` is valid only here, and `(?=a)` only there.
const CHARACTER = String.raw`\\(?:0[0-7]{0,2}|[1-7][0-7]{1,2}|x[\da-fA-F]{2}|x\{[\da-fA-F]+\}|[afnrtv]|(?![a-zA-Z\d])[\0-\x7f])`;
const SET = String.raw`\\(?:[dswDSW]|[pP](?:[CLMNPSZ]|\{\^?\w+\}))`;
const NUMBER = String.raw`(?:0|[1-9]\d*)`;
const FLAGS = "[imsU]*(?:-[imsU]+)?";
const MAX_REPEATS = 1000;

const TOKEN = new RegExp(
  [
    String.raw`(?<open>\((?:\?P?<\w+>|\?${FLAGS}:|(?!\?)))`,
    String.raw`(?<flags>\(\?${FLAGS}\)|\\Q\\E)`,
    String.raw`(?<repeat>[*+?]|\{(?<least>${NUMBER})(?:,(?<most>${NUMBER})?)?\})\??`,
    String.raw`\\Q.*?(?:\\E|$)|\\[AbBz]|${SET}|${CHARACTER}|\[\^?|[^\\(]`,
  ].join("|"),
  "suy",
);
const CLASS_ITEM = new RegExp(
  String.raw`\[:\^?[a-z]{4,6}:\]|${SET}|(?<low>${CHARACTER}|[^\\])(?:-(?!\])(?<high>${CHARACTER}|[^\\])|(?!-[^\]]))`,
  "suy",
);

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The position after the closing bracket, or undefined if the class is not valid. */
function endOfClass(text: string, start: number): number | undefined {
  let at = start;
  do {
    const item = matchAt(CLASS_ITEM, text, at);
    if (!item) return undefined;
    const { low = "", high } = item.groups ?? {};
    if (high && !low.startsWith("\\") && !high.startsWith("\\") && high < low) return undefined;
    at += item[0].length;
  } while (text[at] !== "]");
  return at + 1;
}

/** Takes linear time. It checks the syntax alone: an unknown name of a class passes, as does a pattern that is too large. */
export function isGoRegexp(text: string): boolean {
  let [depth, hasOperand, wasRepeat] = [0, false, false];
  for (let at = 0; at < text.length;) {
    const token = matchAt(TOKEN, text, at);
    if (!token) return false;
    const [whole] = token;
    const { open, flags, repeat, least = "0", most = least } = token.groups ?? {};
    if (repeat && (!hasOperand || wasRepeat || Number(least) > Number(most) || Number(most) > MAX_REPEATS))
      return false;
    if (open) depth++;
    if (whole === ")" && --depth < 0) return false;
    if (!flags) hasOperand = !open && whole !== "|";
    wasRepeat = repeat !== undefined;
    const end = whole.startsWith("[") ? endOfClass(text, at + whole.length) : at + whole.length;
    if (end === undefined) return false;
    at = end;
  }
  return depth === 0;
}
