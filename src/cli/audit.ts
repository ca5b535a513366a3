import { Audit } from "../audit/audit.js";
import { printable } from "../engine/wording.js";
import { readObjects } from "../input/read-objects.js";
import { auditTotals } from "../report/audit-totals.js";
import type { ExitCode } from "./exit-code.js";
import { printReport, startReport, type FindingsOptions } from "./findings.js";
import { loadEngine } from "./load-engine.js";
import type { ClusterOptions, DataOptions, PolicyOptions } from "./options.js";
import { readCluster } from "./read-cluster.js";

export interface AuditOptions extends ClusterOptions, DataOptions, FindingsOptions, PolicyOptions {
  namespace?: string;
}

export async function audit(options: AuditOptions): Promise<ExitCode> {
  const engine = loadEngine(options);
  const data = await readObjects(options.data ?? []);
  const report = startReport(options);
  const remarks = await readCluster(options, async (reader) => {
    const run = new Audit(engine, reader, report);
    await run.run({ namespace: options.namespace || undefined, data });
    return run.remarks;
  });
  for (const remark of remarks) console.error(`note: ${printable(remark)}`);
  report.appendix = auditTotals(report);
  return printReport(report, engine.catalogue.rules, options);
}
