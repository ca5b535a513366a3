import t from "tap";
import { edited, example } from "../support/examples.js";
import { jsonPlanOf, update } from "../support/plan.js";

const COUNTS = "/spec/providerConfig/countFaultDomains";
const newCount = update("context/azure-profile", { [`${COUNTS}/0/count`]: 2 });
const vmo = example("valid/azure-vmo-shoot");
const named = (name, edits) => edited(vmo, { "/metadata/name": name, "/spec/provider/workers/1": null, ...edits });
const onProfile = (name, kind = "CloudProfile") => ({ "/spec/cloudProfile": { kind, name } });

const notOnVmos = { "/metadata/annotations/alpha.azure.provider.extensions.gardener.cloud~1vmo": "false" };

const fleet = [
  vmo,
  example("valid/azure-shoot"),
  example("valid/azure-namespaced-profile"),
  named("unannotated", { "/metadata/annotations": null }),
  named("namespaced", onProfile("azure-team", "NamespacedCloudProfile")),
  named("elsewhere", { "/spec/region": "ukwest" }),
  named("other-profile", onProfile("azure-capabilities")),
  named("in-place", { "/spec/provider/workers/0/updateStrategy": "AutoInPlaceUpdate" }),
];

const summarize = ({ changes }) =>
  changes.map(({ object, pool, effect, certain }) => `${object.name}/${pool} ${effect}${certain ? "" : "?"}`);

t.test("a new fault domain count", async (t) => {
  const strict = jsonPlanOf([newCount], { fleet });
  t.strictSame(summarize(strict), [
    "vmo/system replace",
    "vmo/data replace",
    "unannotated/system replace",
    "namespaced/system replace",
  ]);
  t.strictSame(strict.changes[0].causes, [
    { kind: "CloudProfile", field: "spec.providerConfig.countFaultDomains[0].count", from: 3, to: 2 },
  ]);
  t.match(jsonPlanOf([newCount], { fleet: [named("opted-out", notOnVmos)] }).changes, [
    { certain: false, note: /annotation is "false"/ },
  ]);
  t.equal(strict.notices, undefined);
  t.strictSame(summarize(jsonPlanOf([newCount], { fleet, preset: "upstream" })), [
    "vmo/system replace",
    "vmo/data replace",
    "unannotated/system replace",
    "namespaced/system replace",
  ]);
});

t.test("a Shoot that changes along with its profile is listed once, with both causes", async (t) => {
  const { changes } = jsonPlanOf([
    update("valid/azure-vmo-shoot", { "/spec/provider/workers/0/machine/type": "other" }),
    newCount,
  ]);
  t.strictSame(
    changes.map(({ causes }) => causes.map(({ kind }) => kind)),
    [["Shoot", "CloudProfile"], ["CloudProfile"]],
  );
});

t.test("profile changes that roll nothing", async (t) => {
  const rows = [
    ["update domains", "azure", { "/spec/providerConfig/countUpdateDomains/0/count": 2 }],
    ["accelerated networking", "azure", { "/spec/providerConfig/machineTypes/0/acceleratedNetworking": false }],
    ["an image's reference", "azure", { "/spec/providerConfig/machineImages/0/versions/0/urn": "a:b:c:d" }],
    ["a second entry for the region", "azure", { [`${COUNTS}/-`]: { region: "westeurope", count: 1 } }],
    ["an image's id", "openstack", { "/spec/providerConfig/machineImages/0/versions/0/regions/0/id": "other" }],
    ["one more policy", "openstack", { "/spec/providerConfig/serverGroupPolicies/-": "soft-affinity" }],
  ];
  for (const [name, provider, change] of rows) {
    const plan = jsonPlanOf([update(`context/${provider}-profile`, change)], {
      fleet: [...fleet, example("valid/openstack-shoot")],
    });
    t.strictSame(plan, { changes: [], unread: [] }, name);
  }
});

t.test("a Shoot that moves", async (t) => {
  const other = edited(newCount.object, { "/metadata/name": "two" });
  const move = (change) =>
    jsonPlanOf([update("valid/azure-vmo-shoot", change, { "/spec/provider/workers/1": null })], {
      fleet: [...fleet, other],
    }).changes;
  t.match(move(onProfile("two")), [
    { certain: true, causes: [{ field: "spec.cloudProfile.name", from: "azure", to: "two" }] },
  ]);
  t.match(move(onProfile("unknown")), [{ certain: false, note: /profile "unknown" was not found/ }]);
  t.strictSame(move(onProfile("azure-team", "NamespacedCloudProfile")), [], "to a profile with the same parent");
  t.strictSame(move({ "/metadata/annotations": null }), [], "without the annotation it stays on VMOs");
  t.match(move(notOnVmos), [{ certain: false, note: /ignore the annotation/ }]);
});

t.test("a dropped policy names its users", async (t) => {
  const shoot = example("valid/openstack-shoot");
  const fleet = [
    shoot,
    example("valid/openstack-namespaced-profile"),
    edited(shoot, { "/metadata/name": "namespaced", ...onProfile("team", "NamespacedCloudProfile") }),
    edited(shoot, {
      "/metadata/name": "unaffected",
      "/spec/provider/workers/0/providerConfig/serverGroup/policy": "anti-affinity",
    }),
  ];
  const { changes, notices } = jsonPlanOf(
    [update("context/openstack-profile", { "/spec/providerConfig/serverGroupPolicies/2": null })],
    { fleet },
  );
  t.strictSame(changes, []);
  t.match(notices, [
    {
      object: { kind: "CloudProfile" },
      field: "spec.providerConfig.serverGroupPolicies",
      message: /"soft-anti-affinity" is dropped/,
    },
  ]);
  t.strictSame(
    notices[0].affected.map(({ object, pools }) => [object.name, pools]),
    [
      ["shop", ["web"]],
      ["namespaced", ["web"]],
    ],
  );
});

t.test("a region without a count rolls nothing, and names its Shoots", async (t) => {
  for (const change of [{ [`${COUNTS}/1`]: null }, { [`${COUNTS}/1/count`]: 0 }]) {
    const { changes, notices } = jsonPlanOf([update("context/azure-profile", change)], { fleet });
    t.strictSame(changes, []);
    t.strictSame(
      notices.flatMap(({ affected }) => affected.map(({ object }) => object.name)),
      ["elsewhere"],
    );
  }
});

t.test("what cannot be seen is said", async (t) => {
  t.match(jsonPlanOf([newCount]).notices, [{ message: /no Shoot in the input uses profile "azure"/ }]);
  const { notices } = jsonPlanOf([newCount], {
    fleet: [vmo, named("lost", onProfile("unknown", "NamespacedCloudProfile"))],
  });
  t.match(notices, [{ message: /namespaced profiles were not found/, affected: [{ object: { name: "lost" } }] }]);
});

t.test("a deleted namespaced profile rolls nothing", async (t) => {
  const profile = example("valid/azure-namespaced-profile");
  t.strictSame(
    jsonPlanOf([{ oldObject: profile }], { fleet: fleet.filter((object) => object !== profile) }).changes,
    [],
  );
});

t.test("maintenance is promised only where it has a version to move to", async (t) => {
  const K = "/spec/kubernetes/versions";
  const noticeFor = (edits) => {
    const change = update("context/openstack-profile", { [`${K}/2/expirationDate`]: "2099-01-01T00:00:00Z", ...edits });
    return jsonPlanOf([change], { fleet: [example("valid/openstack-shoot")] }).notices[0].message;
  };
  t.match(noticeFor({}), /maintenance will then update/);
  t.match(noticeFor({ [`${K}/1`]: null }), /maintenance will fail for the Shoots that use it/);
});

t.test("a deleted Shoot needs its confirmation", async (t) => {
  const noticesFor = (value) => {
    const oldObject = edited(vmo, { "/metadata/annotations/confirmation.gardener.cloud~1deletion": value });
    return jsonPlanOf([{ oldObject }]).notices?.length ?? 0;
  };
  t.strictSame([null, "false", "true"].map(noticesFor), [1, 1, 0]);
});
