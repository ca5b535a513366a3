import { sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { suggest } from "../advice.js";
import type { Worker } from "../../generated/types.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot } from "../kind.js";
import type { Offer } from "../offer.js";

const CONTAINERD = "containerd";

/** Undefined if the image version is unknown, or if neither it nor `cri` changes. */
function offeredRuntimes({ worker }: Pool, before: Worker | undefined, offer: Offer | undefined): string[] | undefined {
  const image = worker.machine?.image;
  const entry = offer?.imageVersion(image);
  if (!entry || (sameJson(worker.cri, before?.cri) && sameJson(image, before?.machine?.image))) return undefined;
  return entry.cri?.find(({ name }) => name === CONTAINERD)?.containerRuntimes?.map(({ type = "" }) => type) ?? [];
}

export const cri: ServerRule = defineServerRule({
  id: "gardener/cri",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A pool's cri.name is containerd, and its image version has each further container runtime.",
  why: "Gardener supports no other runtime interface, and cannot install a runtime on an image that does not list it.",
  fix: "Set cri.name to containerd, and use the runtimes that the profile lists for the image version.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/cri/name": "docker" } },
  *check(shoot, old) {
    for (const pool of shoot.pools) {
      const { cri: settings, machine } = pool.worker;
      if (!settings) continue;
      const offered = offeredRuntimes(pool, old?.poolNamed(pool.name)?.worker, shoot.offer);
      const isRepeated = repeatDetector();
      for (const [{ type = "" }, runtimePath] of itemsOf(
        settings.containerRuntimes,
        pool.path.child("cri", "containerRuntimes"),
      )) {
        const path = runtimePath.child("type");
        if (isRepeated(type)) {
          yield { path, message: `container runtime ${show(type)} is listed twice; remove one` };
        } else if (offered?.includes(type) === false) {
          const image = `version ${show(machine?.image?.version)} of image ${show(machine?.image?.name)}`;
          yield {
            path,
            message: `${image} has no container runtime ${show(type)}; ${suggest(type, offered, "remove it, or use another image")}`,
          };
        }
      }
    }
  },
});
