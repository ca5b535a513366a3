import { describeChange } from "../../../../engine/difference.js";
import { FieldPath } from "../../../../engine/field-path.js";
import { valueAt } from "../../../../engine/json.js";
import { namespaceOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specPath, workersPath } from "../../paths.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot, type WholeShootView } from "../kind.js";

function controlPlanePoolOf({ pools }: WholeShootView): Pool | undefined {
  return pools.find(({ worker }) => worker.controlPlane);
}

function* checkShoot({ object, spec, pools }: WholeShootView): Generator<Violation> {
  if (namespaceOf(object) !== "garden")
    yield {
      path: FieldPath.of("metadata", "namespace"),
      message: 'a self-hosted Shoot must be in the namespace "garden"; move it there',
    };
  for (const keys of [["seedName"], ["hibernation"], ["controlPlane", "highAvailability"]]) {
    if (valueAt(spec, keys) === undefined) continue;
    yield { path: specPath.child(...keys), message: `a self-hosted Shoot cannot have ${keys.join(".")}; remove it` };
  }
  if (pools.reduce((sum, { worker }) => sum + (worker.minimum ?? 0), 0) >= 2) return;
  const message = "a self-hosted Shoot needs two machines; add a pool with a minimum of 1 or more";
  yield { path: workersPath, message, needs: pools.map(({ path }) => path.child("minimum")) };
}

function* checkControlPlanePool({ object, spec }: WholeShootView, { worker, path }: Pool): Generator<Violation> {
  for (const field of ["minimum", "maximum"] as const) {
    if (worker[field] === 1) continue;
    yield {
      path: path.child(field),
      message: `${field} ${show(worker[field])} is not allowed for the control plane's pool; use 1`,
    };
  }
  if (!worker.systemComponents?.allow) {
    const message = "the control plane's pool must allow system components; set this to true";
    yield { path: path.child("systemComponents", "allow"), message };
  }
  const { backup, exposure } = worker.controlPlane ?? {};
  const backupPath = path.child("controlPlane", "backup");
  if (backup?.provider && backup.provider !== spec.provider?.type && !backup.region)
    yield { path: backupPath.child("region"), message: "a backup at another provider needs a region; add it" };
  const namespace = backup?.credentialsRef?.namespace;
  if (namespace && namespace !== namespaceOf(object)) {
    const message = `namespace ${show(namespace)} is not the Shoot's; use a Secret in ${show(namespaceOf(object))}`;
    yield { path: backupPath.child("credentialsRef", "namespace"), message };
  }
  if (exposure?.dns && exposure.extension)
    yield { path: path.child("controlPlane", "exposure"), message: "dns and extension are both set; remove one" };
}

function* checkOtherPool({ name, worker, zones, path }: Pool, ownZones: ReadonlySet<string>): Generator<Violation> {
  if (worker.controlPlane) {
    yield { path: path.child("controlPlane"), message: "only one pool can run the control plane; remove this section" };
  } else if (worker.systemComponents?.allow && !zones.every((zone) => ownZones.has(zone))) {
    const message = `pool ${show(name)} runs system components outside the zones of the control plane's pool; set allow to false`;
    yield { path: path.child("systemComponents"), message };
  }
}

export const selfHosted: ServerRule = defineServerRule({
  id: "gardener/self-hosted",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "A self-hosted Shoot is in the namespace garden, and has one control plane pool of one machine, a further machine and no seed. That pool and its backup do not change.",
  why: "Its control plane runs on its own machine, which Gardener can neither move, replicate nor stop.",
  fix: "Follow the message, or remove controlPlane from the pool for a Shoot on a seed.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/controlPlane": {} } },
  *check(shoot) {
    const own = controlPlanePoolOf(shoot);
    if (!own) return;
    yield* checkShoot(shoot);
    yield* checkControlPlanePool(shoot, own);
    const ownZones = new Set(own.zones);
    for (const pool of shoot.pools) {
      if (pool !== own) yield* checkOtherPool(pool, ownZones);
      if (shoot.hasOwnMachines && !pool.worker.machine?.image?.name)
        yield {
          path: pool.path.child("machine", "image", "name"),
          message: "without a binding, Gardener chooses no image; name the one that the machines run",
        };
      if (!shoot.hasOwnMachines || pool.worker.updateStrategy === "AutoInPlaceUpdate") continue;
      const message = 'without a binding, Gardener cannot replace machines; use "AutoInPlaceUpdate"';
      yield { path: pool.path.child("updateStrategy"), message };
    }
  },
  *checkUpdate(shoot, old) {
    const [from, to] = [controlPlanePoolOf(old), controlPlanePoolOf(shoot)];
    if (from?.name !== to?.name && shoot.hasPools && old.hasPools) {
      const message = `the control plane's pool cannot change ${describeChange(from?.name, to?.name)}; restore it, or create a new Shoot`;
      yield { path: workersPath, message };
    }
    const before = from?.worker.controlPlane?.backup;
    if (!before || to?.name !== from.name) return;
    for (const field of ["provider", "region"] as const) {
      const value = to.worker.controlPlane?.backup?.[field];
      if (value === before[field]) continue;
      const message = `the backup's ${field} cannot change ${describeChange(before[field], value)}; restore it`;
      yield { path: to.path.child("controlPlane", "backup", field), message };
    }
  },
});
