// An audit's findings, summed up by rule and by namespace.
import { isRefusal } from "../engine/finding.js";
import { printable } from "../engine/wording.js";
import type { Appendix, PlacedFinding, Report } from "./report.js";

const CLUSTER_WIDE = "";

/** Counts objects, as the summary does. */
class Tally {
  private readonly counts = new Map<string, { denied: number; warned: number }>();

  add(key: string, findings: readonly PlacedFinding[]): void {
    const counts = this.counts.get(key) ?? { denied: 0, warned: 0 };
    if (findings.some(isRefusal)) counts.denied++;
    if (!findings.every(isRefusal)) counts.warned++;
    this.counts.set(key, counts);
  }

  /** The most refusals first. */
  get rows(): { key: string; denied: number; warned: number }[] {
    const rows = [...this.counts].map(([key, counts]) => ({ key, ...counts }));
    return rows.sort((a, b) => b.denied - a.denied || b.warned - a.warned || (a.key < b.key ? -1 : 1));
  }

  asTable(title: string): string {
    const line = (denied: unknown, warned: unknown, key: string): string =>
      `${String(denied).padStart("DENIED".length)}  ${String(warned).padStart("WARNED".length)}  ${printable(key)}\n`;
    const lines = this.rows.map(({ key, denied, warned }) => line(denied, warned, key || "(cluster-wide)"));
    return lines.length > 0 ? `${line("DENIED", "WARNED", title)}${lines.join("")}\n` : "";
  }
}

export function auditTotals({ verdicts }: Report): Appendix {
  const [rules, namespaces] = [new Tally(), new Tally()];
  for (const { object, findings } of verdicts) {
    if (findings.length > 0) namespaces.add(object.namespace ?? CLUSTER_WIDE, findings);
    for (const id of new Set(findings.map(({ rule }) => rule)))
      rules.add(
        id,
        findings.filter(({ rule }) => rule === id),
      );
  }
  return {
    text: rules.asTable("RULE") + namespaces.asTable("NAMESPACE"),
    json: {
      byRule: rules.rows.map(({ key, ...counts }) => ({ rule: key, ...counts })),
      byNamespace: namespaces.rows.map(({ key, ...counts }) => ({ namespace: key, ...counts })),
    },
  };
}
