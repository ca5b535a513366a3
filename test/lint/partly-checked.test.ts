import { readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { Engine } from "../../src/engine/engine.js";
import { catalogue } from "../../src/providers/index.js";
import { runInProcess } from "../support/cli.js";
import { edited, example, inventoryWith, ROOT } from "../support/examples.js";

const shoot = example("valid/openstack-shoot");
const engine = new Engine(catalogue, {}, { serverRules: true });
const namesIn = (object, context = []) =>
  engine.uncheckedConfigsOf(object, inventoryWith(context)).map(({ role, type }) => `${role} ${type}`);

/** The JSON pointers of the fields that the schema gives no type. */
function rawFields(schema, root, pointer): string[] {
  if (schema.$ref) return rawFields(root.definitions[schema.$ref.split("/").at(-1)], root, pointer);
  if (schema.items) return rawFields(schema.items, root, `${pointer}/0`);
  if (!schema.properties) return schema.type ? [] : [pointer];
  return Object.entries(schema.properties).flatMap(([key, field]) => rawFields(field, root, `${pointer}/${key}`));
}

function rawFieldsOf(kind: string): string[] {
  const schema = JSON.parse(readFileSync(join(ROOT, `schemas/${kind}-core-v1beta1.json`), "utf8"));
  return rawFields(schema.properties.spec, schema, "/spec");
}

t.test("every raw config of Gardener's types is found", async (t) => {
  const ofProvider = /^\/spec\/provider\/(\w+|workers\/0\/providerConfig)$/;
  for (const kind of ["Shoot", "CloudProfile", "NamespacedCloudProfile"]) {
    const pointers = rawFieldsOf(kind.toLowerCase()).filter((pointer) => !ofProvider.test(pointer));
    t.ok(pointers.length > 0, kind);
    for (const pointer of pointers) {
      const keys = pointer.split("/").slice(1);
      const { spec } = keys.reduceRight((inner, key) => (key === "0" ? [inner] : { [key]: inner }), {});
      t.equal(
        namesIn({ ...shoot, kind, spec }).filter((name) => kind !== "Shoot" || name !== "provider ").length,
        1,
        pointer,
      );
    }
  }
});

t.test("a config is checked only by a kind for its role and type", async (t) => {
  const config = { "/spec/networking/providerConfig": {} };
  const namespaced = example("valid/openstack-namespaced-profile");
  const parent = edited(example("context/openstack-profile"), { "/metadata/name": "ali", "/spec/type": "alicloud" });
  const apiVersion = "metal.provider.extensions.gardener.cloud/v1alpha1";
  const cases = [
    [edited(shoot, config), []],
    [edited(shoot, { ...config, "/spec/networking/type": "flannel" }), ["network flannel"]],
    [edited(shoot, { "/spec/networking/type": "flannel", "/spec/extensions": [{ type: "dns" }] }), []],
    [edited(shoot, { "/spec/extensions": [{ type: "calico", providerConfig: {} }] }), ["extension calico"]],
    [edited(shoot, { "/spec/provider/workers/0/machine/image/providerConfig": {} }), ["image gardenlinux"]],
    [edited(shoot, { "/spec/provider/type": "gardener" }), ["provider gardener"]],
    [namespaced, []],
    [parent, ["provider alicloud"]],
    [edited(namespaced, { "/spec/parent/name": "ali" }), ["provider alicloud"]],
    [edited(namespaced, { "/spec/parent/name": "gone", "/spec/providerConfig": { apiVersion } }), ["provider metal"]],
  ];
  for (const [object, names] of cases) t.strictSame(namesIn(object, [parent]), names);
});

t.test("lint names each, and check those that the change touches", async (t) => {
  const withExtensions = (configs) =>
    JSON.stringify(
      edited(shoot, {
        "/spec/extensions": Object.entries(configs).map(([type, providerConfig]) => ({ type, providerConfig })),
      }),
    );
  const folder = t.testdir({
    "old.json": withExtensions({ kept: { a: 1 }, edited: { a: 1 }, removed: {} }),
    "new.json": withExtensions({ added: {}, edited: { a: 2 }, kept: { a: 1 } }),
  });
  const files = [join(folder, "new.json"), `--old=${join(folder, "old.json")}`, "--data=manifests/examples/context"];
  const summaryOf = async (command) =>
    JSON.parse((await runInProcess([command, ...files, "--format=json"])).stdout).summary;
  for (const [command, extension] of [
    ["lint", ["added", "edited", "kept"]],
    ["check", ["edited", "removed", "added"]],
  ]) {
    const { partlyChecked, partlyCheckedProviders, partlyCheckedConfigs } = await summaryOf(command);
    t.strictSame([partlyChecked, partlyCheckedProviders, partlyCheckedConfigs], [1, [], { extension }], command);
  }
  const { stdout } = await runInProcess(["check", ...files]);
  t.match(stdout, '1 partly checked (the extension configs of "added", "edited", "removed" were not checked)');
});
