import { sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { writtenAt } from "../../../../engine/written.js";
import { ARCHITECTURES } from "../../capabilities.js";
import { isInPlace, type Pool } from "../../shoot-view.js";
import { catchUp, overtaken, showVersion, suggest, suggestVersion, whyNotLive } from "../advice.js";
import { fitsMachine } from "../completion.js";
import type * as Api from "../../generated/types.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import type { Offer } from "../offer.js";
import { isBelow, isCertainlyBelow, isFull, isLive, versionStateAt } from "../versions.js";

/** An existing pool may take an expired version, unless that is a downgrade. */
function isAllowed(entry: Api.OfferedVersion, before: Api.Worker["machine"], now: Date): boolean {
  if (isLive(entry, now)) return true;
  return (
    before !== undefined && versionStateAt(entry, now) === "expired" && !isBelow(entry.version, before.image?.version)
  );
}

function versionProblem({ worker }: Pool, before: Api.Worker["machine"], offer: Offer, now: Date): string | undefined {
  const { image, type = "", architecture = "" } = worker.machine ?? {};
  const entry = offer.imageVersion(image);
  if (!sameJson(image, before?.image) || architecture !== before?.architecture) {
    if (!entry) return `is not in profile ${show(offer.name)}`;
    if (!offer.architecturesOf(entry).includes(architecture)) return `is not built for ${architecture}`;
    if (!isAllowed(entry, before, now)) return whyNotLive(entry, now);
  }
  const fitsType = !entry || offer.hasFlavorFor(entry, offer.machineTypes?.get(type));
  return fitsType ? undefined : `has no flavor with the capabilities of machine type ${show(type)}`;
}

function* checkImage(
  shoot: WholeShootView,
  pool: Pool,
  before: Api.Worker["machine"],
  offer: Offer,
): Generator<Violation> {
  const { worker } = pool;
  const { image: used, architecture = "" } = worker.machine ?? {};
  const { name = "", version = "" } = used ?? {};
  const imagePath = pool.path.child("machine", "image");
  const [versions, isKept] = [offer.images?.get(name)?.versions, used !== undefined && sameJson(used, before?.image)];
  if (!versions && !isKept) {
    let problem = `image ${show(name)} is not in profile ${show(offer.name)}`;
    if (name === "")
      problem = used
        ? "the image's name is required"
        : `profile ${show(offer.name)} has no default image for ${architecture}`;
    yield { path: imagePath.child("name"), message: `${problem}; ${suggest(name, [...(offer.images?.keys() ?? [])])}` };
    return;
  }
  const path = imagePath.child("version");
  const isComplete = isKept || isFull(version) || offer.imageVersion(used) !== undefined;
  const found = isComplete ? versionProblem(pool, before, offer, shoot.now) : undefined;
  if (isComplete && found === undefined) return;
  const problem = isComplete
    ? `version ${showVersion(shoot, path, version)} of image ${show(name)} ${found}`
    : `image ${show(name)} has no version${version && ` starting with ${show(version)}`} that fits pool ${show(pool.name)} and is not a preview`;
  const fitting = (versions ?? []).filter(
    (entry) => fitsMachine(entry, worker, offer) && (!isInPlace(pool) || entry.inPlaceUpdates?.supported),
  );
  yield { path, message: `${problem}; ${suggestVersion(version, fitting, shoot.now)}` };
}

export const image: ServerRule = defineServerRule({
  id: "gardener/image",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "The profile offers each pool's image version, for its architecture and machine type, and a new pool's has not expired.",
  why: "Gardener starts machines only from the profile's images. The rule also warns when a file would undo an image update by maintenance.",
  fix: "Use a version from the profile's spec.machineImages. Without a version, a new pool gets the newest and an existing pool keeps its own.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/machine/image/version": "1877.9.0" } },
  *check(shoot, old) {
    const { offer, faults } = shoot;
    if (shoot.hasOwnMachines) return;
    for (const pool of shoot.pools) {
      const path = pool.path.child("machine", "image");
      // Gardener makes a label of the name before it completes the image, and again only if a webhook changes the Shoot.
      if (sameJson(writtenAt(shoot, path), {}))
        yield {
          path,
          message: "Gardener may refuse an empty image; name the image, or remove the field",
          warnOnly: true,
        };
      const isReadable = ARCHITECTURES.includes(pool.worker.machine?.architecture ?? "") && !faults.touch(path);
      if (offer?.images && isReadable) yield* checkImage(shoot, pool, old?.poolNamed(pool.name)?.worker.machine, offer);
    }
  },
  *checkUpdate(shoot, old) {
    for (const pool of shoot.pools) {
      const before = old.poolNamed(pool.name);
      const [to, from] = [pool.worker.machine?.image, before?.worker.machine?.image];
      // For an in-place pool, `gardener/in-place` refuses the downgrade.
      if (!before || isInPlace(pool) || to?.name !== from?.name || !isCertainlyBelow(to?.version, from?.version))
        continue;
      const reason = overtaken(old, before.path.child("machine", "image", "version"), from?.version);
      if (!reason) continue;
      const message = `image version ${show(to?.version)} takes pool ${show(pool.name)} back to an older image: ${reason}; unless you want that, write ${show(from?.version)}, or remove the version`;
      const path = pool.path.child("machine", "image", "version");
      const remedy = catchUp(shoot, old, path, { image: from?.name, version: from?.version });
      yield { path, message, warnOnly: true, remedy };
    }
  },
});
