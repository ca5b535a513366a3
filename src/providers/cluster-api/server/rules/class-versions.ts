import type { SemVer } from "semver";
import { sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specOf } from "../../place.js";
import { looseVersion } from "../../versions.js";
import { clusterClassKind } from "../kinds.js";

export const classVersions: ServerRule = defineServerRule({
  id: "cluster-api/class-versions",
  kinds: [clusterClassKind],
  levels: denyInEveryPreset,
  summary: "A class's kubernetesVersions rise, and leave out no minor.",
  why: "Cluster API takes the steps of an upgrade from this list.",
  fix: "Sort the list, and add a version of each missing minor.",
  example: { base: "valid/cluster-class", change: { "/spec/kubernetesVersions": ["v1.34.1", "v1.36.0"] } },
  *check(clusterClass) {
    let previous: { text: string; version: SemVer } | undefined;
    for (const { value: text, path } of specOf(clusterClass).at("kubernetesVersions").items()) {
      if (!text) continue;
      const version = looseVersion(text);
      if (!version) {
        yield { path, message: `${show(text)} is not a version; use three numbers, as in "v1.34.1"` };
        continue;
      }
      const last = previous;
      previous = { text, version };
      if (!last) continue;
      const order = version.compare(last.version);
      if (order < 0 || (order === 0 && sameJson(version.build, last.version.build)))
        yield { path, message: `${show(text)} follows ${show(last.text)}; list each version once, oldest first` };
      else if (![0, 1].includes(version.minor - last.version.minor))
        yield { path, message: `${show(text)} follows ${show(last.text)}; add a version of each minor between them` };
    }
  },
});
