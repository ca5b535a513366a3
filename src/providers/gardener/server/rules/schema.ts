import type { Fault } from "../../../../engine/faults.js";
import type { View } from "../../../../engine/kind.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { isKnownToCluster } from "../../../../engine/written.js";
import { anyShoot } from "../kind.js";
import { anyProfile } from "../profile/kinds.js";

function isStored({ path }: Fault, view: View, old: View | undefined): boolean {
  return path.segments[0] === "status" || isKnownToCluster(path, view, old);
}

export const schema: ServerRule = defineServerRule({
  id: "gardener/schema",
  kinds: [anyShoot, ...anyProfile],
  levels: denyInEveryPreset,
  summary: "Every field of a Shoot or profile is known and has the right type.",
  why: "Gardener refuses an unknown field when kubectl applies it. With other clients, it drops the field.",
  fix: "Correct the field's name, place or value. In YAML, quote a string that looks like a number or a boolean.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/maxSurg": 2 } },
  reportsFaults: true,
  check: (view: View, old?: View) =>
    view.faults.all.filter((fault) => fault.rule === undefined && !(fault.isUnknownKey && isStored(fault, view, old))),
});
