import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { openstack } from "../kinds.js";

export const volumeSize: Rule = openstack.shootRule({
  id: "openstack/volume-size",
  summary: "If a pool's volume has a type, it needs a size.",
  why: "Without a size the machines boot from their flavor's own disk, which has no type.",
  fix: "Set volume.size, or remove volume.type.",
  example: { change: { "/spec/provider/workers/0/volume/size": null } },
  *check({ pools }) {
    for (const {
      name,
      worker: { volume },
      path,
    } of pools) {
      if (volume?.type === undefined || volume.size) continue;
      yield {
        path: path.child("volume", "type"),
        message: `volume type ${show(volume.type)} of pool ${show(name)} needs a size; set one, such as "50Gi", or remove the type`,
        needs: [path.child("volume", "size")],
      };
    }
  },
});
