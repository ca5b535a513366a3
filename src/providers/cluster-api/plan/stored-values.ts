// Values that webhooks have stored, and that no file shows. Each gives the reason why a pool's outcome is unknown.
import { sameJson, valueAt } from "../../../engine/json.js";
import { referenceTo, type KubeObject } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import { templateIn, type TemplateReference } from "../topology/cluster-class.js";
import { expandTemplate, overlaps } from "../topology/expand.js";
import { allows, storedVariablesOf, variablesOf, writtenVariablesOf } from "../topology/parts.js";
import { describeReference } from "./templates.js";
import type { PoolState } from "./topology.js";

const SSH_KEY = ["spec", "template", "spec", "sshPublicKey"];

function machineTemplateOf({ pool: { part } }: PoolState): TemplateReference | undefined {
  return part.inClass && templateIn(part.inClass.machineTemplate);
}

/** Only a record of the last apply tells CAPZ's key from a user's, so a key that goes stays a reason to roll. */
export function remarksOnKey(from: KubeObject, to: KubeObject): string[] {
  const losesKey = to.kind === "AzureMachineTemplate" && valueAt(from, SSH_KEY) && !valueAt(to, SSH_KEY);
  return losesKey ? ["CAPZ generates an sshPublicKey for a template whose manifest has none"] : [];
}

/** CAPZ generates a key for each template that has none, so two such templates differ even if their files do not. */
export function generatedKeyProblem(old: PoolState, now: PoolState): string | undefined {
  const [earlier, reference] = [machineTemplateOf(old), machineTemplateOf(now)];
  const [{ spec }, { part }] = [now.topology, now.pool];
  if (!earlier || reference?.kind !== "AzureMachineTemplate" || !spec || !part.inClass) return undefined;
  const [from, to] = [old.topology.template(earlier), now.topology.template(reference)];
  if (!from || !to || sameJson(referenceTo(from), referenceTo(to)) || valueAt(to, SSH_KEY)) return undefined;
  const { steps } = expandTemplate(reference, to, { spec, inClass: part.inClass, variables: variablesOf(part, spec) });
  if (steps.some(({ keys, effect }) => effect !== undefined && overlaps(keys, SSH_KEY))) return undefined;
  return (
    `a pool moves to the template ${describeReference(reference)}, which has no sshPublicKey. ` +
    "CAPZ generates another key for each template, so expect that pool's machines to be replaced"
  );
}

/** A Cluster keeps the defaults of its earlier class. A value that its file has gets a finding of `lint` instead. */
export function storedDefaultProblem(old: PoolState, now: PoolState): string | undefined {
  const [oldSpec, spec] = [old.topology.spec, now.topology.spec];
  if (!oldSpec || !spec || oldSpec === spec) return undefined;
  const [before, after] = [writtenVariablesOf(old.pool.part), writtenVariablesOf(now.pool.part)];
  for (const [name, stored] of storedVariablesOf(after, oldSpec)) {
    const written = after.get(name);
    const isRedefined = !sameJson(oldSpec.variables.get(name)?.schema, spec.variables.get(name)?.schema);
    if (!isRedefined || !sameJson(before.get(name), written) || allows(spec, name, stored)) continue;
    if (written !== undefined && !allows(spec, name, written)) continue;
    return (
      `it has stored a default for the variable ${show(name)} that its class no longer allows. ` +
      "Cluster API stops reconciling it until that value is removed, which a server-side apply does not do"
    );
  }
  return undefined;
}
