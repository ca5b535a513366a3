import type { Finding } from "../engine/finding.js";
import { printable } from "../engine/wording.js";

// Past 4,096 characters in all, the API server cuts each warning to 256, rule id first, and drops the rest in silence.
// Other webhooks' warnings count towards the same total.
const TOTAL_LENGTH = 3600;
const LONGEST_WARNING = 600;
const ROOM_FOR_THE_LAST_LINE = 150;

function lineOf(text: string, rule: string): string {
  const line = printable(text);
  const room = LONGEST_WARNING - rule.length - "... []".length;
  return `${line.length > room ? `${printable(line.slice(0, room))}...` : line} [${rule}]`;
}

/** One line per finding, as far as the API server passes them on, and then a line that counts the rest. */
export function warningsFor(findings: readonly Finding[]): string[] {
  const warnings: string[] = [];
  let room = TOTAL_LENGTH - ROOM_FOR_THE_LAST_LINE;
  for (const { field, message, rule } of findings) {
    const line = lineOf(`${field}: ${message}`, rule);
    room -= line.length;
    if (room < 0) {
      const left = findings.length - warnings.length;
      return [...warnings, lineOf(`and ${left} more; \`provider-admission lint\` lists them all`, rule)];
    }
    warnings.push(line);
  }
  return warnings;
}
