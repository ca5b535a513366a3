import type { ChangeOptions } from "../../change/change.js";
import { labelOfObject, referenceTo } from "../../engine/kube-object.js";
import { count } from "../../engine/wording.js";
import { placeOf } from "../../input/source.js";
import { OPT_IN_PROVIDERS } from "../../providers/opt-in.js";
import { ReconcileError } from "../../reconcile/errors.js";
import { runTasks, type TaskResult } from "../../reconcile/run-tasks.js";
import { StateFile } from "../../reconcile/state-file.js";
import { readTasks } from "../../reconcile/tasks.js";
import { actionsAsJson, actionsAsText, actionsSummary, type ObjectActions } from "../../report/actions.js";
import { describeFinding } from "../../report/report.js";
import type { Context } from "../context.js";
import { ExitCode } from "../exit-code.js";
import type { PolicyOptions } from "../options.js";
import { loadSetup } from "../setup.js";
import type { Terminal } from "../terminal.js";

/** The drivers' own flags come beside these. */
export interface ReconcileOptions extends ChangeOptions, PolicyOptions {
  state: string;
  apply?: boolean;
  prune?: boolean;
  delete?: boolean;
  timeout: number;
  concurrency: number;
  format: "text" | "json";
}

/** The first interrupt aborts the signal, so that the state is saved. A second one ends the process at once. */
async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stopListening = (): void => void process.off("SIGINT", abort).off("SIGTERM", abort);
  function abort(): void {
    // Not at once: the lock library ends the process if it finds no other listener for this signal.
    setImmediate(stopListening);
    controller.abort();
  }
  process.on("SIGINT", abort).on("SIGTERM", abort);
  return work(controller.signal).finally(stopListening);
}

function printProblems({ task, findings, refusals, error }: TaskResult, terminal: Terminal): void {
  const refusing = new Set(refusals);
  for (const finding of findings) {
    const text = `${placeOf(task.manifest.positionOf(finding.path))}: ${describeFinding(finding)}`;
    (refusing.has(finding) ? terminal.error : terminal.warn)(text);
  }
  if (error) `${labelOfObject(referenceTo(task.object))}: ${error.message}`.split("\n").forEach(terminal.error);
}

export async function runReconcile(
  paths: readonly string[],
  options: ReconcileOptions,
  context: Context,
): Promise<ExitCode> {
  const { apply = false, prune = false, delete: deleting = false, timeout, concurrency, format } = options;
  const { terminal } = context;
  const log = { info: terminal.note, warn: terminal.warn };
  // Nothing is provisioned for these providers, so a fault in a network config must not hold up a server group.
  const engineSettings = { findsEveryKind: true, notEnabled: OPT_IN_PROVIDERS };
  // An object that only `mode: warn` lets pass may be malformed, and a cloud must not be changed to match it.
  const setup = await loadSetup({ ...options, mode: "enforce" }, context, engineSettings);
  const state = new StateFile(options.state);
  const tasks = await readTasks(paths, options, { ...setup, state, log });

  return untilInterrupted(async (signal) => {
    const settings = { state, apply, prune, deleting, timeoutMs: timeout * 1000, concurrency, signal, log };
    const results: ObjectActions[] = [];
    for await (const result of runTasks(tasks, settings)) {
      const shown = { object: referenceTo(result.task.object), actions: result.actions, error: result.error };
      printProblems(result, terminal);
      if (format === "text") terminal.print(actionsAsText(shown, apply));
      results.push(shown);
    }
    if (results.length < tasks.length)
      terminal.error(`stopped with ${count(tasks.length - results.length, "object")} left`);

    terminal.print(format === "json" ? actionsAsJson(results) : actionsSummary(results, apply));
    if (results.some(({ error }) => error && !(error instanceof ReconcileError))) return ExitCode.noVerdict;
    return signal.aborted || results.some(({ error }) => error) ? ExitCode.failed : ExitCode.fine;
  });
}
