// Until a provider is enabled, an installation refuses and defaults what it did before that provider existed.
import t from "tap";
import { MAX_FINDINGS } from "../../src/engine/limits.js";
import { createEngine, PolicyError } from "../../src/index.js";
import { runInProcess } from "../support/cli.js";
import { edited, example, inventoryWith } from "../support/examples.js";

const inventory = inventoryWith();
const BAD_NETWORK = { "/spec/networking/type": "calico", "/spec/networking/providerConfig": { backend: "bgp" } };
const onOpenstack = edited(example("valid/openstack-shoot"), BAD_NETWORK);
const onAws = edited(example("valid/aws-shoot"), { ...BAD_NETWORK, "/spec/provider/controlPlaneConfig/kind": "Other" });

const verdicts = (options, object) =>
  createEngine(options)
    .validate({ object, inventory })
    .map(({ level, rule }) => `${level} ${rule}`);

t.test("each provider is enabled by itself", async (t) => {
  const [aws, calico] = ["deny aws/schema", "deny calico/values"];
  for (const [options, openstackGets, awsGets] of [
    [{}, ["warn calico/values"], []],
    [{ rules: { "calico/*": "deny", "aws/*": "deny" } }, ["warn calico/values"], []],
    [{ rules: { "calico/*": "off" } }, [], []],
    [{ enableProviders: ["calico"] }, [calico], [calico]],
    [{ enableProviders: ["aws", "cilium"] }, ["warn calico/values"], [aws, "warn calico/values"]],
    [{ serverRules: true }, [calico], [aws, calico]],
  ]) {
    t.strictSame(
      [verdicts(options, onOpenstack), verdicts(options, onAws)],
      [openstackGets, awsGets],
      JSON.stringify(options),
    );
  }
});

t.test("defaults wait for it too", async (t) => {
  const object = edited(example("valid/aws-shoot"), { "/spec/networking/providerConfig": null });
  t.equal(createEngine({ enableProviders: ["calico"] }).applyDefaults({ object, inventory }), object);
  t.hasStrict(createEngine({ enableProviders: ["aws"] }).applyDefaults({ object, inventory }).spec.networking, {
    providerConfig: { overlay: { enabled: false } },
  });
});

t.test("a rule of one's own runs once on every Shoot, whatever is enabled", async (t) => {
  const customRules = [{ id: "acme/no", kinds: ["Shoot"], check: () => [{ path: ["spec"], message: "no" }] }];
  for (const enableProviders of [[], ["calico"], ["aws", "calico"]]) {
    for (const object of [onOpenstack, onAws]) {
      const own = verdicts({ customRules, enableProviders }, object).filter((each) => each.includes("acme"));
      t.strictSame(own, ["deny acme/no"]);
    }
  }
});

t.test("not even too many findings in a network config refuse", async (t) => {
  const providerConfig = { devices: Array(MAX_FINDINGS + 1).fill("") };
  const object = edited(onOpenstack, {
    "/spec/networking/type": "cilium",
    "/spec/networking/providerConfig": providerConfig,
  });
  t.strictSame(new Set(verdicts({}, object)), new Set(["warn cilium/devices"]));
});

t.test("an unknown name is an error", async (t) => {
  for (const enableProviders of [["azure"], "aws", true])
    t.throws(() => createEngine({ enableProviders }), PolicyError);
  t.match(await runInProcess(["audit", "--enable-providers=aws,gpc"]), { status: 2, stderr: "Use any of aws,gcp" });
});
