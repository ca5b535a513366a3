import type { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isLess } from "../../../formats/quantity.js";
import type { Volume } from "../../generated/types.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot } from "../kind.js";
import type { Offer } from "../offer.js";

const SIZE = /^\d+Gi$/;

function checkUnit({ size = "" }: Volume, path: FieldPath): Violation[] {
  if (SIZE.test(size)) return [];
  const [, amount = "50", unit] = /^(\d{1,9}) ?([GT])?i?B?$/i.exec(size) ?? [];
  const likely = `${Number(amount) * (unit?.toUpperCase() === "T" ? 1024 : 1)}Gi`;
  const problem = size === "" ? "is required" : `${show(size)} is not valid`;
  // OpenStack's rule reports a missing size at the type.
  const sameAs = size === "" ? [path.child("type")] : [];
  return [
    { path: path.child("size"), sameAs, message: `size ${problem}; use a whole number of Gi, such as ${show(likely)}` },
  ];
}

function* checkMinimum({ worker, path }: Pool, offer: Offer | undefined): Generator<Violation> {
  const { size = "", type } = worker.volume ?? {};
  if (type === undefined || !SIZE.test(size)) return;
  const storage = offer?.machineTypes?.get(worker.machine?.type ?? "")?.storage;
  const minimums = [
    { owner: "volume type", name: type, least: offer?.volumeTypes?.get(type)?.minSize },
    {
      owner: "machine type",
      name: worker.machine?.type,
      least: storage?.type === type ? storage.minSize : undefined,
    },
  ];
  for (const { owner, name, least } of minimums) {
    if (!isLess(size, least)) continue;
    yield {
      path: path.child("volume", "size"),
      message: `size ${show(size)} is too small for ${owner} ${show(name)}; use at least ${show(least)}`,
    };
  }
}

export const volumeSize: ServerRule = defineServerRule({
  id: "gardener/volume-size",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A volume's size is a whole number of Gi. A root volume is at least as large as the profile's minSize.",
  why: "Gardener accepts no other unit, and the cloud does not create a smaller disk.",
  fix: "Write the size as in 50Gi.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/volume/size": "50G" } },
  *check({ pools, offer }) {
    for (const pool of pools) {
      const { volume, dataVolumes } = pool.worker;
      if (volume) yield* checkUnit(volume, pool.path.child("volume"));
      yield* checkMinimum(pool, offer);
      for (const [each, path] of itemsOf(dataVolumes, pool.path.child("dataVolumes"))) yield* checkUnit(each, path);
    }
  },
});
