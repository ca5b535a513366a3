// Computes the templates of one part of a topology, as the topology controller does.
import type { FieldPath } from "../../../engine/field-path.js";
import { valueAt, type JsonObject, type Segment } from "../../../engine/json.js";
import type { KubeObject } from "../../../engine/kube-object.js";
import { startsWith } from "../../../engine/lists.js";
import { normalize } from "../../../engine/normalize.js";
import { hasPlaceholder } from "../../../engine/placeholder.js";
import { show } from "../../../engine/wording.js";
import type { ClassSpec, PartClass, TemplateReference } from "./cluster-class.js";
import { applyOperation, keysOf, Missing } from "./json-patch.js";
import { contentOfOperation, fits, isOfSelectedKind, type Operation, type Patch } from "./patch.js";
import type { Evaluation, Problem, VariablePath } from "./patch-template.js";
import { isKubeadmTemplate, servedAs } from "./served-template.js";

/** One operation of a patch that selects the template, or all of an external patch. */
export interface Step {
  readonly patch: Patch;
  /** Its place in the class. */
  readonly path: FieldPath;
  /** Where it writes. */
  readonly keys: readonly string[];
  readonly reads: readonly VariablePath[];
  /** Equal for two steps that surely do the same. Undefined while `enabledIf` is false. */
  readonly effect: unknown;
  /** Why the template lacks its result. */
  readonly problem?: Problem | undefined;
}

export interface ExpandedTemplate {
  readonly reference: TemplateReference;
  /** Before and after the steps that have no problem. Absent if the template is not at hand. */
  readonly source?: KubeObject | undefined;
  readonly object?: KubeObject | undefined;
  readonly steps: readonly Step[];
}

export interface Expansion {
  readonly spec: ClassSpec;
  readonly inClass: PartClass;
  readonly variables: JsonObject;
}

/** Whether one path lies within the other. Items of one list count as the same place, since others may shift them. */
export function overlaps(left: readonly Segment[], right: readonly Segment[]): boolean {
  const keysIn = (path: readonly Segment[]): Segment[] => path.filter((key) => !/^(\d+|-)$/.test(String(key)));
  const [a, b] = [keysIn(left), keysIn(right)];
  return startsWith(a, b) || startsWith(b, a);
}

/** A path such as `servers[0].name`. */
function variableAt(name: string, variables: JsonObject): Evaluation {
  const segments = Array.from(name.matchAll(/\[(\d+)\]|[^.[]+/g), ([key, index]) => (index ? Number(index) : key));
  const value = valueAt(variables, segments);
  const reads = [segments.map(String)];
  if (value !== undefined) return { value, reads };
  return { problem: { reason: `the variable ${show(name)} is not set`, isCertain: true }, reads };
}

function evaluate({ op, value, variable, template }: Operation, variables: JsonObject): Evaluation {
  if (op === "remove") return { reads: [] };
  if (variable !== undefined) return variableAt(variable, variables);
  return template?.evaluate(variables) ?? { value, reads: [] };
}

function valuesOf(reads: readonly VariablePath[], variables: JsonObject): unknown[] {
  // A path may go on into a list, and its first keys then stand for it.
  const nearest = (keys: VariablePath): unknown =>
    keys.reduce<unknown>((parent, key) => (Array.isArray(parent) ? parent : valueAt(parent, [key])), variables);
  return reads.map(nearest);
}

/** Others add labels and annotations that no file shows, and a placeholder is filled later. */
function areKnown(reads: readonly VariablePath[], variables: JsonObject): boolean {
  const readsMetadata = reads.some(([name, , field]) => name === "builtin" && field === "metadata");
  return !readsMetadata && !hasPlaceholder(JSON.stringify(variables));
}

class Patcher {
  readonly steps: Step[] = [];
  /** False once a step was left out, since a later one may need what that would have added. */
  private isExact = true;

  constructor(
    public object: KubeObject | undefined,
    private readonly variables: JsonObject,
  ) {}

  addExternal(patch: Patch): void {
    const problem = { reason: "a runtime extension computes it", isCertain: false };
    this.add({ patch, path: patch.path, keys: [], reads: [[]], effect: [patch.content, this.variables], problem });
  }

  addInline(patch: Patch, operations: readonly Operation[]): void {
    const condition = patch.enabledIf?.evaluate(this.variables) ?? { value: true, reads: [] };
    for (const operation of operations) {
      const step = { patch, path: operation.path, keys: keysOf(operation.pointer) };
      if (!condition.problem && condition.value !== true) {
        this.add({ ...step, reads: condition.reads, effect: undefined });
        continue;
      }
      const result = evaluate(operation, this.variables);
      const reads = [...condition.reads, ...result.reads];
      const problem = condition.problem ?? result.problem;
      if (problem) {
        const effect = [patch.enabledIf?.text, contentOfOperation(operation), valuesOf(reads, this.variables)];
        const isCertain = problem.isCertain && areKnown(reads, this.variables);
        this.add({ ...step, reads, effect, problem: { ...problem, isCertain } });
      } else {
        const effect = [operation.op, operation.pointer, result.value];
        this.add({ ...step, reads, effect, problem: this.apply(operation, step.keys, result.value) });
      }
    }
  }

  private add(step: Step): void {
    this.steps.push(step);
    if (step.problem) this.isExact = false;
  }

  private apply({ op, pointer }: Operation, keys: readonly string[], value: unknown): Problem | undefined {
    if (!this.object) return undefined;
    const result = applyOperation(this.object, op, keys, op === "remove" ? undefined : (value ?? null));
    if (!(result instanceof Missing)) {
      this.object = result as KubeObject;
      return undefined;
    }
    const missing = pointer.split("/", result.depth + 1).join("/");
    // We know neither the defaults of another provider's template, nor all the metadata that the controller adds.
    const isCertain = this.isExact && isKubeadmTemplate(this.object) && keys[2] !== "metadata";
    return { reason: `the template has no ${show(missing)}`, isCertain };
  }
}

export function expandTemplate(
  reference: TemplateReference,
  template: KubeObject | undefined,
  { spec, inClass, variables }: Expansion,
): ExpandedTemplate {
  const source = template && servedAs(template, reference.apiVersion);
  const patcher = new Patcher(source, variables);
  for (const patch of spec.patches) {
    const operations = patch.definitions.flatMap((definition) =>
      isOfSelectedKind(definition, reference) && definition.matches.some((match) => fits(match, inClass))
        ? definition.operations
        : [],
    );
    if (operations.length > 0) patcher.addInline(patch, operations);
    else if (patch.extension !== undefined) patcher.addExternal(patch);
  }
  return { reference, source, object: patcher.object && normalize(patcher.object).object, steps: patcher.steps };
}
