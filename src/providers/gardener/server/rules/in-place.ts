import { describeChange } from "../../../../engine/difference.js";
import { valueAt, sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specPath } from "../../paths.js";
import { isInPlace, type Pool } from "../../shoot-view.js";
import { catchUp, overtaken, suggestVersion } from "../advice.js";
import type * as Api from "../../generated/types.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isReachableInPlace } from "../maintenance.js";
import { isBelow, isCertainlyBelow, isLive } from "../versions.js";

const NEW_POOL = "restore it, or add a new pool and then remove this one";

function* checkImageSupport(shoot: WholeShootView, pool: Pool, before: Api.Worker["machine"]): Generator<Violation> {
  const { offer, now } = shoot;
  const { image, architecture } = pool.worker.machine ?? {};
  const entry = offer?.imageVersion(image);
  if (!entry || (sameJson(image, before?.image) && architecture === before?.architecture)) return;
  const from = before?.image?.version;
  const isReachable = (version: Api.OfferedVersion): boolean =>
    before ? isReachableInPlace(version, from) : version.inPlaceUpdates?.supported === true;
  if (isReachable(entry)) return;
  const reachable = (offer?.images?.get(image?.name ?? "")?.versions ?? []).filter(
    (each) => isReachable(each) && !isBelow(each.version, from),
  );
  const problem = entry.inPlaceUpdates?.supported
    ? `cannot be reached in place from ${show(from)}`
    : "does not support in-place updates";
  const advice = reachable.some((each) => isLive(each, now))
    ? suggestVersion(entry.version ?? "", reachable, now)
    : "use another image, or a rolling pool";
  yield {
    path: pool.path.child("machine", "image", "version"),
    message: `version ${show(entry.version)} of image ${show(image?.name)} ${problem}; ${advice}`,
  };
}

function* checkMachineKept({ name, worker, path }: Pool, before: Api.Worker): Generator<Violation> {
  // Gardener skips this comparison in an update that switches between the two in-place strategies.
  if (worker.updateStrategy !== before.updateStrategy) return;
  for (const field of [["machine", "type"], ["machine", "image", "name"], ["volume"]]) {
    const [from, to] = [valueAt(before, field), valueAt(worker, field)];
    // Without the profile, an image that Gardener fills in is unknown.
    if (sameJson(from, to) || (field.includes("image") && !(from && to))) continue;
    yield {
      path: path.child(...field),
      message: `${field.join(".")} of in-place pool ${show(name)} cannot change ${describeChange(from, to)}; ${NEW_POOL}`,
    };
  }
}

function downgradeOf(pool: Pool, before: Pool, shoot: WholeShootView, old: WholeShootView): Violation | undefined {
  const [to, from] = [pool.worker.machine?.image, before.worker.machine?.image];
  if (to?.name !== from?.name || !isCertainlyBelow(to?.version, from?.version)) return undefined;
  const update = overtaken(old, before.path.child("machine", "image", "version"), from?.version);
  const reason = update ?? `it was ${show(from?.version)}`;
  const message = `in-place pool ${show(pool.name)} cannot go back to image version ${show(to?.version)}: ${reason}; write ${show(from?.version)}, or remove the version`;
  const path = pool.path.child("machine", "image", "version");
  const remedy = update ? catchUp(shoot, old, path, { image: from?.name, version: from?.version }) : undefined;
  return { path, message, remedy };
}

function* checkNodeLocalDns(shoot: WholeShootView, old: WholeShootView): Generator<Violation> {
  const [isOn, wasOn] = [shoot, old].map(({ spec }) => spec.systemComponents?.nodeLocalDNS?.enabled ?? false);
  const { enabled, mode } = old.spec.kubernetes?.kubeProxy ?? {};
  const usesIpvs = enabled === true && mode === "IPVS";
  const pool = old.pools.find((each) => isInPlace(each) && (usesIpvs || isCertainlyBelow(old.versionOf(each), "1.34")));
  if (isOn === wasOn || !pool) return;
  const problem = `node-local DNS cannot be switched ${isOn ? "on" : "off"} while in-place pool ${show(pool.name)}`;
  const reason = usesIpvs
    ? "exists and kube-proxy uses IPVS; change the proxy mode"
    : "is below Kubernetes 1.34; upgrade the pool";
  yield {
    path: specPath.child("systemComponents", "nodeLocalDNS"),
    message: `${problem} ${reason} in an earlier update`,
  };
}

export const inPlace: ServerRule = defineServerRule({
  id: "gardener/in-place",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "An in-place pool keeps its strategy, machine type, volume and image, and moves only up to image versions that support it.",
  why: "Its machines are never replaced, so only what can be changed on a running machine may change.",
  fix: "Add a new pool with the new settings, then remove the old one.",
  example: {
    base: "valid/openstack-shoot",
    before: {},
    change: { "/spec/provider/workers/1/updateStrategy": "AutoInPlaceUpdate" },
  },
  *check(shoot, old) {
    for (const pool of shoot.pools) {
      const before = old?.poolNamed(pool.name);
      if (before && isInPlace(pool) !== isInPlace(before)) {
        const change = describeChange(before.worker.updateStrategy, pool.worker.updateStrategy);
        yield {
          path: pool.path.child("updateStrategy"),
          message: `updateStrategy of pool ${show(pool.name)} cannot change ${change}; ${NEW_POOL}`,
        };
      } else if (isInPlace(pool)) {
        if (before) yield* checkMachineKept(pool, before.worker);
        if (shoot.hasOwnMachines) continue;
        const downgrade = old && before && downgradeOf(pool, before, shoot, old);
        yield* downgrade ? [downgrade] : checkImageSupport(shoot, pool, before?.worker.machine);
      }
    }
  },
  checkUpdate: checkNodeLocalDns,
});
