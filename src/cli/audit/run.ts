import { Audit } from "../../audit/audit.js";
import { readObjects } from "../../input/read-objects.js";
import { optInProvidersExcept } from "../../providers/opt-in.js";
import { auditTotals } from "../../report/audit-totals.js";
import type { Context } from "../context.js";
import type { ExitCode } from "../exit-code.js";
import { printReport, startReport } from "../findings.js";
import type { ClusterOptions, DataOptions, FindingsOptions, OptInOptions, PolicyOptions } from "../options.js";
import { readCluster } from "../read-cluster.js";
import { loadSetup } from "../setup.js";

export interface AuditOptions extends ClusterOptions, DataOptions, FindingsOptions, OptInOptions, PolicyOptions {
  namespace?: string;
}

export async function runAudit(options: AuditOptions, context: Context): Promise<ExitCode> {
  const { terminal } = context;
  const setup = await loadSetup(options, context, { notEnabled: optInProvidersExcept(options.enableProviders) });
  const { engine } = setup;
  const data = await readObjects(options.data ?? [], setup);
  const report = startReport(options);
  const notes = await readCluster(options, context, async (reader) => {
    const run = new Audit(engine, reader, report);
    await run.run({ namespace: options.namespace || undefined, data });
    return run.notes;
  });
  notes.forEach(terminal.note);
  report.appendix = auditTotals(report);
  return printReport(report, engine.catalogue.rules, options, context);
}
