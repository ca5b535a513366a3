import type { Rule } from "../../../engine/rule.js";
import { volumes } from "../../gardener/rules/volumes.js";
import { gcp } from "../kinds.js";
import { LOCAL_SSD } from "./local-ssd.js";

export const poolVolumes: Rule = volumes(gcp, {
  checksDataVolumes: ({ config }) => config !== undefined,
  dataVolumesNeedSize: false,
  own: {
    summary: `The pool's volume cannot be ${LOCAL_SSD}. Data volumes are checked only in a pool with a providerConfig.`,
    *check({ type }, path, subject, isRoot) {
      if (!isRoot || type !== LOCAL_SSD) return;
      yield {
        path: path.child("type"),
        message: `${subject} is a local SSD, which cannot boot; use a type such as "pd-balanced"`,
      };
    },
  },
});
