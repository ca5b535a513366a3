import { describeChange } from "../../../../engine/difference.js";
import { valueAt, sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isKnown } from "../../../../engine/written.js";
import { ipFamiliesPath, specPath } from "../../paths.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isScheduled } from "../seed-defaults.js";

/** Each but the seed may be set later, if the old Shoot left it out. */
const FIXED_FIELDS = [
  "region",
  "provider.type",
  "schedulerName",
  "seedName",
  "networking.type",
  "networking.pods",
  "networking.services",
];
const FILLED_BY_SEED = ["networking.pods", "networking.services", "dns.domain"];
const FAMILY_CHANGES = ["IPv4 to IPv4,IPv6", "IPv4,IPv6 to IPv4"];

function* checkField(field: string, shoot: WholeShootView, old: WholeShootView): Generator<Violation> {
  const segments = field.split(".");
  const [from, to] = [valueAt(old.spec, segments), valueAt(shoot.spec, segments)];
  if (sameJson(from, to)) return;
  const path = specPath.child(...segments);
  if (from !== undefined || field === "seedName") {
    let advice = "restore it, or create a new Shoot";
    if (field === "seedName") advice = "restore it; only the subresource shoots/binding can change it";
    else if (FILLED_BY_SEED.includes(field) && !isKnown(old, path))
      advice = "the stored value is the seed's, so remove the field, or pass the Shoot's own Seed";
    yield { path, message: `${field} cannot change ${describeChange(from, to)}; ${advice}` };
  } else if (FILLED_BY_SEED.includes(field) && !isKnown(old, path)) {
    const message = `${field} is new, but the seed may have filled it in, and it cannot change; make sure that the cluster has ${show(to)}, or compare with a dump`;
    yield { path, message, warnOnly: true };
  }
}

export const immutable: ServerRule = defineServerRule({
  id: "gardener/immutable",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "The region, provider, scheduler, seed, network type, pod and service ranges, domain and failure tolerance do not change.",
  why: "The cluster is built on them, and Gardener cannot rebuild it in place.",
  fix: "Restore the value, or create a new Shoot.",
  example: { base: "valid/openstack-shoot", before: {}, change: { "/spec/networking/services": "100.72.0.0/13" } },
  *checkUpdate(shoot, old) {
    for (const field of FIXED_FIELDS) yield* checkField(field, shoot, old);
    if (isScheduled(old, old)) yield* checkField("controlPlane.highAvailability.failureTolerance.type", shoot, old);
    if (shoot.spec.dns) yield* checkField("dns.domain", shoot, old);
    else if (old.spec.dns) yield { path: specPath.child("dns"), message: "dns cannot be removed; restore it" };
    const [from, to] = [old.spec.networking?.ipFamilies, shoot.spec.networking?.ipFamilies];
    if (sameJson(from, to) || FAMILY_CHANGES.includes(`${from?.join() ?? ""} to ${to?.join() ?? ""}`)) return;
    yield {
      path: ipFamiliesPath,
      message: `ipFamilies cannot change ${describeChange(from, to)}; you can only append "IPv6" to ["IPv4"], or remove it again`,
    };
  },
});
