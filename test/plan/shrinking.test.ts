// Changes that delete some machines of a Gardener pool. Pool web has 2 to 6 machines, in eu-1a and eu-1b.
import t from "tap";
import { describeRange } from "../../src/plan/wording.js";
import { planOf, update } from "../support/plan.js";

const W = "/spec/provider/workers/0";
const size = (minimum, maximum) => ({ [`${W}/minimum`]: minimum, [`${W}/maximum`]: maximum });
const zones = (...names) => ({ [`${W}/zones`]: names.map((name) => `eu-1${name}`) });
const changesOf = (change, before) => planOf([update("valid/openstack-shoot", change, before)]).changes;

for (const [name, change, expected, before] of [
  ["a maximum below the old minimum", size(2, 2), "delete 28 to 58", size(30, 60)],
  ["a maximum at the old minimum", size(2, 2), "delete? 0 to 4"],
  ["no machines at all", size(0, 0), "delete 2 to 6"],
  ["bounds that are left out, and default to 0", size(null, null), "delete 2 to 6"],
  ["a lower minimum", size(0, 6), ""],
  ["a dropped zone", zones("a"), "delete 1 to 3"],
  ["a dropped zone, with a higher maximum", { ...zones("b"), ...size(2, 20) }, "delete 1 to 3"],
  ["a dropped zone without a share of the minimum", zones("a"), "delete? 0 to 3", size(1, 6)],
  ["a dropped zone without a share of the maximum", zones("a"), "", size(1, 1)],
  ["a zone for another", zones("a", "c"), "delete 1 to 3"],
  ["an appended zone", zones("a", "b", "c"), "delete? 0 to 2"],
  ["an appended zone in a pool of fixed size", zones("a", "b", "c"), "delete 10", size(30, 30)],
  ["an appended zone with room for it", { ...zones("a", "b", "c"), ...size(2, 8) }, ""],
  ["a pool without zones", size(1, 1), "delete 1 to 5", { [`${W}/zones`]: null }],
  ["an in-place pool", size(1, 1), "delete 1 to 5", { [`${W}/updateStrategy`]: "AutoInPlaceUpdate" }],
  ["another provider", size(1, 1), "delete 1 to 5", { "/spec/provider/type": "alicloud" }],
  ["a hibernated Shoot", size(1, 1), "delete? 1 to 5", { "/spec/hibernation/enabled": true }],
  ["with a roll", { ...size(1, 1), [`${W}/machine/type`]: "m1.xlarge" }, "replace 1, delete 1 to 5"],
  [
    "hibernation with an update in place",
    { "/spec/hibernation/enabled": true, "/spec/kubernetes/version": "1.34.2" },
    "update-in-place 2 to 6, delete? 2 to 6",
    { [`${W}/updateStrategy`]: "AutoInPlaceUpdate", "/spec/provider/workers/1": null },
  ],
]) {
  t.test(name, async (t) => {
    const summary = changesOf(change, before).map(
      ({ effect, doubts, machines }) => `${effect}${doubts.length > 0 ? "?" : ""} ${describeRange(machines)}`,
    );
    t.equal(summary.join(", "), expected);
  });
}

t.test("an exemption names the provider's rule", async (t) => {
  t.equal(changesOf(size(1, 1), {})[0].rule, "openstack/pool-deleted");
  t.equal(changesOf(size(1, 1), { "/spec/provider/type": "alicloud" })[0].rule, "gardener/pool-deleted");
});
