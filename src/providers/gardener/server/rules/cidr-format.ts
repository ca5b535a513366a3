import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { parseCidr } from "../../../formats/cidr.js";
import { networkingPath } from "../../paths.js";
import { checkRangeFormat } from "../../ranges.js";
import { anyShoot } from "../kind.js";

export const cidrFormat: ServerRule = defineServerRule({
  id: "gardener/cidr-format",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The ranges of nodes, pods and services are valid, have no host bits, and are of the Shoot's IP family.",
  why: "Gardener passes them to the cloud and to Kubernetes as they are.",
  fix: "Write each range as its first address and a length, such as 100.96.0.0/11.",
  example: { base: "valid/openstack-shoot", change: { "/spec/networking/pods": "100.96.0.1/11" } },
  *check({ spec: { networking = {} } }) {
    const { ipFamilies = [] } = networking;
    const only = ipFamilies.length === 1 ? ipFamilies[0] : undefined;
    for (const field of ["nodes", "pods", "services"] as const) {
      const [text, path] = [networking[field], networkingPath.child(field)];
      if (text === undefined) continue;
      yield* checkRangeFormat(text, path);
      const family = parseCidr(text)?.family;
      if (!family || only !== (family === "IPv4" ? "IPv6" : "IPv4")) continue;
      yield {
        path,
        message: `${field} ${show(text)} is an ${family} range, but the Shoot has only ${only}; use an ${only} range, or change ipFamilies`,
      };
    }
  },
});
