// A Cluster's variables against the definitions in its class.
import { oneOf, show } from "../../../engine/wording.js";
import type * as Api from "../generated/types.js";
import { specOf, type Place } from "../place.js";
import { classSpecOf, type ClassSpec } from "../topology/cluster-class.js";
import { clusterVariablesOf, overridesOf, partsOf } from "../topology/parts.js";
import { faultsOfValue, withDefaults } from "../topology/variable-schema.js";
import type { Checked } from "./classes.js";
import { labelOfClass, type Misfit } from "./misfits.js";

function* valueMisfits(entry: Place<Api.ClusterVariable>, spec: ClassSpec): Generator<Misfit> {
  const { name, value } = entry.value ?? {};
  if (name === undefined) return;
  const variable = spec.variables.get(name);
  if (variable) {
    const defaulted = withDefaults(value, variable.schema);
    const inClass = {
      path: variable.path.child("schema", "openAPIV3Schema"),
      problem: `the schema of ${show(name)} no longer allows the value in`,
      advice: "change the value there too",
    };
    const path = entry.path.child("value");
    const missing = { path, message: "the variable has no value and no default; add a value" };
    const faults = defaulted === undefined ? [missing] : faultsOfValue(defaulted, variable.schema, path);
    for (const inCluster of faults) yield { inCluster, inClass };
  } else if (!spec.patches.some(({ hasOwnVariables }) => hasOwnVariables)) {
    const advice = spec.variables.size > 0 ? `use ${oneOf([...spec.variables.keys()], name)}` : "remove it";
    yield {
      inCluster: {
        path: entry.at("name").path,
        message: `${labelOfClass(spec)} has no variable ${show(name)}; ${advice}`,
      },
      inClass: {
        path: specOf(spec).at("variables").path,
        problem: `variable ${show(name)} is removed, but is set in`,
        advice: "remove it there too",
      },
    };
  }
}

export function* variableMisfits(
  { object }: Checked<Api.Cluster>,
  clusterClass: Checked<Api.ClusterClass>,
): Generator<Misfit> {
  const spec = classSpecOf(clusterClass.object);
  const given = clusterVariablesOf(object);
  const names = new Set(given.value?.map(({ name }) => name));
  for (const [name, { isRequired, schema, path }] of spec.variables) {
    if (!isRequired || names.has(name) || schema.default !== undefined) continue;
    const message = `${labelOfClass(spec)} requires the variable ${show(name)}; add it`;
    yield {
      inCluster: { path: given.path, message, needs: [given.path], describe: () => message },
      inClass: {
        path: path.child("required"),
        problem: `variable ${show(name)} is required and has no default, but is missing in`,
        advice: "give it a default, or set it there too",
      },
    };
  }
  for (const list of [given, ...partsOf(object, spec).map(overridesOf)])
    for (const entry of list.items()) yield* valueMisfits(entry, spec);
}
