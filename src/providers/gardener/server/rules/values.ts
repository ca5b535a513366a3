import { namespaceOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { kubernetesPath, specPath, tolerationsPath } from "../../paths.js";
import { checkRangeFormat } from "../../ranges.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { checkOperations } from "../operations.js";
import { checkMergeKeys, checkRepeats } from "../repeats.js";
import { textOf } from "./scheduling.js";

const suffixesPath = specPath.child("systemComponents", "coreDNS", "rewriting", "commonSuffixes");

function* checkPurpose({ object, spec: { purpose, addons } }: WholeShootView): Generator<Violation> {
  const path = specPath.child("purpose");
  if (purpose === "infrastructure" && namespaceOf(object) !== "garden") {
    yield { path, message: 'purpose "infrastructure" is only for the namespace "garden"; use "production"' };
  }
  const hasAddon = [addons?.nginxIngress, addons?.kubernetesDashboard].some((addon) => addon?.enabled);
  if (!hasAddon || purpose === "evaluation") return;
  const message = `addons need the purpose "evaluation", but it is ${show(purpose)}; disable them, or change the purpose`;
  yield { path: specPath.child("addons"), message, needs: [path] };
}

function* checkSourceRanges({ spec }: WholeShootView): Generator<Violation> {
  const { enabled, loadBalancerSourceRanges: ranges } = spec.addons?.nginxIngress ?? {};
  if (!enabled) return;
  for (const [range, path] of itemsOf(ranges, specPath.child("addons", "nginxIngress", "loadBalancerSourceRanges")))
    yield* checkRangeFormat(range, path);
}

function checkProxyMode({ spec }: WholeShootView): Violation[] {
  const { mode, featureGates } = spec.kubernetes?.kubeProxy ?? {};
  if (mode !== "NFTables" || featureGates?.NFTablesProxyMode !== false) return [];
  const message = 'mode "NFTables" needs the feature gate NFTablesProxyMode; remove the gate, or use another mode';
  return [{ path: kubernetesPath.child("kubeProxy", "mode"), message }];
}

function* checkLists({ spec: { extensions, resources, systemComponents } }: WholeShootView): Generator<Violation> {
  if (extensions) yield* checkRepeats(itemsOf(extensions, specPath.child("extensions")), "type", "extension");
  if (resources) yield* checkRepeats(itemsOf(resources, specPath.child("resources")), "name", "resource");
  const isRepeat = repeatDetector();
  for (const [suffix, path] of itemsOf(systemComponents?.coreDNS?.rewriting?.commonSuffixes, suffixesPath)) {
    const name = suffix.replace(/^\./, "");
    if (name && isRepeat(name)) yield { path, message: `suffix ${show(name)} is listed twice; remove one` };
  }
}

/** One without a value covers every value of its key. */
function* checkTolerations({ spec }: WholeShootView): Generator<Violation> {
  const seen = new Set<string>();
  const admitted = [];
  for (const [toleration, path] of itemsOf(spec.tolerations, tolerationsPath)) {
    const { key = "", value } = toleration;
    const pair = textOf({ key, value });
    if (seen.has(pair) || seen.has(key))
      yield { path, message: `an earlier toleration covers ${show(key)} already; remove one`, needs: [path] };
    else admitted.push([toleration, path] as const);
    seen.add(pair);
  }
  yield* checkMergeKeys(admitted, "key", "key");
}

export const values: ServerRule = defineServerRule({
  id: "gardener/values",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Each setting that has no rule of its own is within its range, format or list, such as the purpose, the autoscalers, extensions, resources and tolerations.",
  why: "Gardener refuses any other value, and case counts. The Shoot's schema gives editors the same limits.",
  fix: "Use a value from the message.",
  example: { base: "valid/openstack-shoot", change: { "/spec/purpose": "prod" } },
  *check(shoot, old) {
    if (shoot.spec.provider?.type === undefined)
      yield {
        path: specPath.child("provider", "type"),
        message: "the provider's type is required; use that of the profile",
      };
    yield* checkPurpose(shoot);
    if (shoot.spec.addons) yield* checkSourceRanges(shoot);
    yield* checkProxyMode(shoot);
    yield* checkLists(shoot);
    if (shoot.spec.tolerations) yield* checkTolerations(shoot);
    yield* checkOperations(shoot, old);
  },
});
