import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { suggest } from "../advice.js";
import { anyShoot } from "../kind.js";

export const dataVolumes: ServerRule = defineServerRule({
  id: "gardener/data-volumes",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Data volumes come with a root volume and have short, unique names. The kubelet's data volume is one of them.",
  why: "The names become part of the names of the disks.",
  fix: "Add a root volume, and give each data volume its own name of at most 15 characters.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/kubeletDataVolumeName": "kubelet" } },
  *check({ pools }) {
    for (const { name: pool, worker, path } of pools) {
      const { volume, dataVolumes: volumes = [], kubeletDataVolumeName: wanted } = worker;
      if (volumes.length > 0 && !volume) {
        yield {
          path: path.child("volume"),
          message: `pool ${show(pool)} has data volumes but no root volume; add volume with a size`,
        };
      }
      const names = volumes.map(({ name = "" }) => name);
      const isRepeated = repeatDetector();
      for (const [name, volumePath] of itemsOf(names, path.child("dataVolumes"))) {
        const namePath = volumePath.child("name");
        if (name && isRepeated(name))
          yield { path: namePath, message: `pool ${show(pool)} has two data volumes named ${show(name)}; rename one` };
      }
      if (wanted === undefined || names.includes(wanted)) continue;
      yield {
        path: path.child("kubeletDataVolumeName"),
        message: `pool ${show(pool)} has no data volume ${show(wanted)}; ${suggest(wanted, names, "add it to dataVolumes")}`,
        needs: [path.child("dataVolumes")],
      };
    }
  },
});
