import t from "tap";
import { Engine } from "../../../../src/engine/engine.js";
import { anyShoot } from "../../../../src/providers/gardener/server/kind.js";
import { catalogue } from "../../../../src/providers/index.js";
import { openstack } from "../../../../src/providers/openstack/kinds.js";
import { edited, example, inventoryWith } from "../../../support/examples.js";
import { asApplied, requestFor } from "../../../support/scenario.js";
import { BASE, DUMP, K, profile, W } from "./landscape.js";

const engine = new Engine(catalogue, {}, { serverRules: true });
const request = (change, before?) =>
  asApplied(requestFor({ base: BASE, before, change, context: [profile] }), inventoryWith([profile]));
const at = (object, pointer) =>
  pointer
    .split("/")
    .slice(1)
    .reduce((value, key) => value?.[key], object);

const [VERSION, IMAGE, MASK] = [`${K}/version`, `${W}/machine/image`, `${K}/kubeControllerManager/nodeCIDRMaskSize`];
const gardenlinux = (version) => ({ name: "gardenlinux", version });

const cases = [
  { name: "no version", change: { [VERSION]: null }, at: VERSION, is: "1.35.1" },
  { name: "a minor skips previews", change: { [VERSION]: "1.34" }, at: VERSION, is: "1.34.2" },
  { name: "a minor with only deprecated versions", change: { [VERSION]: "1.31" }, at: VERSION, is: "1.31" },
  {
    name: "a pool's minor",
    change: { [`${W}/kubernetes/version`]: "1.33" },
    at: `${W}/kubernetes/version`,
    is: "1.33.4",
  },
  {
    name: "a minor is completed again",
    before: { ...DUMP, [VERSION]: "1.33.3" },
    change: { [VERSION]: "1.33" },
    at: VERSION,
    is: "1.33.4",
  },
  { name: "no image", change: { [IMAGE]: null }, at: IMAGE, is: gardenlinux("1877.4.0") },
  {
    name: "an image's major with only deprecated versions",
    change: { [IMAGE]: gardenlinux("1592") },
    at: IMAGE,
    is: gardenlinux("1592.9.0"),
  },
  {
    name: "a short version that is listed",
    change: { [IMAGE]: { name: "ubuntu", version: "22.04" } },
    at: `${IMAGE}/version`,
    is: "22.04",
  },
  {
    name: "an existing pool keeps its image",
    before: { [IMAGE]: gardenlinux("1877.1.0") },
    change: { [IMAGE]: null },
    at: IMAGE,
    is: gardenlinux("1877.1.0"),
  },
  {
    name: "but not for another image",
    before: {},
    change: { [IMAGE]: { name: "ubuntu" } },
    at: `${IMAGE}/version`,
    is: "24.4.0",
  },
  {
    name: "the architecture of the machine type",
    change: { [`${W}/machine`]: { type: "a1.large" } },
    at: `${W}/machine/architecture`,
    is: "arm64",
  },
  {
    name: "kubeReserved, key by key",
    change: { [`${K}/kubelet/kubeReserved`]: { cpu: "1" } },
    at: `${K}/kubelet/kubeReserved`,
    is: { cpu: "1", memory: "1Gi", pid: "20k" },
  },
  {
    name: "none in a pool",
    change: { [`${W}/kubernetes/kubelet`]: { maxPods: 50 } },
    at: `${W}/kubernetes/kubelet`,
    is: { maxPods: 50 },
  },
  { name: "none without pools", change: { "/spec/provider/workers": null }, at: `${K}/kubelet`, is: undefined },
  { name: "the mask follows maxPods", change: { [`${K}/kubelet/maxPods`]: 300 }, at: MASK, is: 22 },
  { name: "and is then kept", before: {}, change: { [`${K}/kubelet/maxPods`]: 300 }, at: MASK, is: 24 },
  { name: "unless the file drops it", before: { [MASK]: 23 }, change: { [MASK]: null }, at: MASK, is: 24 },
];

t.test("Gardener's defaults", async (t) => {
  for (const each of cases) {
    const { view } = engine.views(anyShoot, request(each.change, each.before));
    t.strictSame(at(view.object, each.at), each.is, each.name);
  }
});

t.test("a provider's rules see them only with server rules, and they are never written", async (t) => {
  const partial = request({ [VERSION]: "1.34" });
  t.equal(engine.views(openstack.shoot, partial).view.spec.kubernetes.version, "1.34.2");
  t.equal(new Engine(catalogue).views(openstack.shoot, partial).view.spec.kubernetes.version, "1.34");
  t.strictSame(engine.applyDefaults(partial), new Engine(catalogue).applyDefaults(partial));
});

t.test("each side is completed from its own profile", async (t) => {
  const object = edited(example(BASE), { [IMAGE]: gardenlinux("1877") });
  const earlier = edited(profile, { "/spec/machineImages/0/versions": [{ version: "1877.1.0" }] });
  const both = { object, oldObject: object, inventory: inventoryWith([profile]) };
  const { view, old } = engine.views(anyShoot, both, inventoryWith([earlier]));
  t.strictSame([at(old.object, IMAGE), at(view.object, IMAGE)], [gardenlinux("1877.1.0"), gardenlinux("1877.4.0")]);
});

t.test("what rolls a pool", async (t) => {
  const rolls = (change) =>
    engine.validate(request(change, {})).filter(({ rule }) => rule === "openstack/pool-replaced");
  t.equal(rolls({ [`${W}/kubernetes/kubelet/maxPods`]: 50 }).length, 1, "its first kubelet setting");
  t.strictSame(
    rolls({ [`${K}/kubelet/kubeReserved`]: { cpu: "80m", memory: "1Gi", pid: "20k" } }),
    [],
    "not the default",
  );
});
