// One pass over a Cluster's templates serves two rules. It keeps only the misfits, since the templates are large.
import type { Inventory } from "../../../engine/inventory.js";
import type { View } from "../../../engine/kind.js";
import { memoize } from "../../../engine/memoize.js";
import type * as Api from "../generated/types.js";
import { expansionsOf } from "./expansions.js";
import { patchMisfit } from "./failing-patches.js";
import { generatedMisfits } from "./generated-objects.js";
import type { MisfitFinder } from "./users.js";

const passesOf = memoize(({ circumstances }: View) =>
  memoize((inventory: Inventory) =>
    memoize((object: Api.ClusterClass) =>
      memoize((cluster: Api.Cluster) => {
        const templates = [...expansionsOf({ object: cluster }, { object }, inventory)];
        return {
          patches: templates.flatMap((template) => patchMisfit(template, { object }) ?? []),
          generated: templates.flatMap((template) => generatedMisfits(template, circumstances)),
        };
      }),
    ),
  ),
);

export function finderFor(view: View, subject: "patches" | "generated"): MisfitFinder {
  return (cluster, clusterClass, inventory) => passesOf(view)(inventory)(clusterClass.object)(cluster.object)[subject];
}
