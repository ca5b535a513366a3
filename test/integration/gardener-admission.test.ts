// The shipped examples, the watches and `audit`, with a real gardener-apiserver in place of the stand-in CRDs.
import { isRefusal } from "../../src/engine/finding.js";
import { runCommand } from "../support/cli.js";
import { edited, example, exampleNames, examplesIn } from "../support/examples.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { registerWebhook } from "../support/kubernetes/registered-webhook.js";
import { withGardener } from "../support/kubernetes/with-gardener.js";

const EXAMPLES = "manifests/examples";
const POLICY = "/spec/provider/workers/0/providerConfig/serverGroup/policy";
const POLICIES = "/spec/providerConfig/serverGroupPolicies";

const isGardeners = ({ apiVersion }) => apiVersion.startsWith("core.gardener.cloud/");
const gardenerExamples = (folder: string) => exampleNames(folder).flatMap(examplesIn).filter(isGardeners);
const families = exampleNames("*").filter((name) => name.endsWith("/good") && isGardeners(example(name)));

const profileOffering = (policies: string[]) =>
  edited(example("context/openstack-profile"), { "/metadata/name": "changing", [POLICIES]: policies });
const shootWith = (name: string, policy: string) =>
  edited(example("valid/openstack-shoot"), {
    "/metadata/name": name,
    "/spec/cloudProfile/name": "changing",
    [POLICY]: policy,
  });

withGardener("the webhook behind Gardener", async (t, gardener) => {
  const { apiServer } = gardener;
  const webhook = await registerWebhook(t, apiServer);
  const dryRun = (objects: object[]) => apiServer.kubectl(["apply", "--dry-run=server", "-f", "-"], objects);
  const audit = () => runCommand(["audit", "--format=json", `--kubeconfig=${apiServer.kubeconfig}`]);
  const metric = async (name: string) => {
    const pattern = new RegExp(`^provider_admission_${name}{kind="CloudProfile"} (.*)`, "m");
    return Number(pattern.exec((await webhook.send("/metrics")).text)?.[1]);
  };
  const refusedByUs = (objects: object[]) =>
    eventually("the webhook refuses", async () => /\[(openstack|azure)\//.test((await dryRun(objects)).stderr));

  await t.test("the example profiles are accepted, and the watch brings them", async (t) => {
    const before = await metric("inventory_objects");
    const profiles = gardenerExamples("context");
    t.match(await apiServer.kubectl(["apply", "-f", "-"], profiles), { status: 0, stderr: /^$/ });
    await eventually("they are cached", async () => (await metric("inventory_objects")) === before + profiles.length);
    await refusedByUs(examplesIn("server-groups/bad"));
  });

  await t.test("every valid example is accepted", async (t) => {
    t.match(await dryRun(gardenerExamples("valid")), { status: 0, stdout: /^shoot/m });
  });

  t.ok(families.length > 0, "there are examples to try");
  for (const good of families) {
    await t.test(`${good}.yaml is accepted, and its neighbours are refused as lint says`, async (t) => {
      const apply = (name: string) => apiServer.kubectl(["apply", "-f", `${EXAMPLES}/${name}.yaml`]);
      t.match(await apply(good), { status: 0 });
      for (const name of ["bad", "refused-update"].map((file) => good.replace(/good$/, file))) {
        const flags = ["--format=json", `--data=${EXAMPLES}/context`, `--old=${EXAMPLES}/${good}.yaml`];
        const { findings } = JSON.parse((await runCommand(["lint", `${EXAMPLES}/${name}.yaml`, ...flags])).stdout);
        const { status, stderr } = await apply(name);
        const named = [...stderr.replace(/^Warning: .*/gm, "").matchAll(/\[((?:openstack|azure)\/[\w-]+)\]/g)];
        t.equal(status, 1, name);
        t.strictSame(
          new Set(named.map(([, rule]) => rule)),
          new Set(findings.filter(isRefusal).map(({ rule }) => rule)),
        );
      }
    });
  }

  await t.test("when a profile drops a policy, new Shoots are refused and audit finds the stored one", async (t) => {
    await apiServer.apply([profileOffering(["anti-affinity", "soft-affinity"])]);
    await eventually("it is stored", () =>
      apiServer.kubectlOk(["apply", "-f", "-"], [shootWith("early", "soft-affinity")]),
    );
    const findingsOnIt = ({ stdout }) => JSON.parse(stdout).findings.filter(({ object }) => object.name === "early");
    t.strictSame(findingsOnIt(await audit()), []);

    await apiServer.apply([profileOffering(["anti-affinity"])]);
    // The webhook reads a profile again only before it refuses, so this change can only come by the watch.
    await refusedByUs([shootWith("late", "soft-affinity")]);
    const audited = await audit();
    t.equal(audited.status, 1);
    t.match(findingsOnIt(audited), { length: 1, 0: { rule: "openstack/server-group-policy", level: "deny" } });
  });

  await t.test("while Gardener is down, audit fails and the cache stays; then the watch goes on", async (t) => {
    const cached = await metric("inventory_objects");
    await gardener.interrupt();
    try {
      t.match(await audit(), { status: 2, stderr: /503/ });
      await eventually("the webhook has met the 503", () => / 503\b/.test(webhook.process.output()));
      t.equal(await metric("inventory_objects"), cached);
      t.ok(await webhook.isReady());
    } finally {
      await gardener.resume();
    }
    const profile = edited(example("context/openstack-profile"), { "/metadata/name": "after-restart" });
    await eventually("a profile is stored", () => apiServer.kubectlOk(["apply", "-f", "-"], [profile]));
    await eventually("it is cached", async () => (await metric("inventory_objects")) === cached + 1);
  });

  // Last, because it replaces the registration.
  await t.test("Calico only warns, and AWS is not sent to the webhook, until they are enabled", async (t) => {
    const network = { "/spec/networking/type": "calico", "/spec/networking/providerConfig": { backend: "bgp" } };
    const [onOpenstack, onAws] = ["openstack", "aws"].map((type) => [edited(example(`valid/${type}-shoot`), network)]);
    t.match(await dryRun(onOpenstack), {
      status: 0,
      stderr: /^Warning: .*until its provider is enabled.*calico\/values/,
    });
    t.match(await dryRun(onAws), { status: 0, stderr: /^$/ });
    t.equal(webhook.timesLogged("until --enable-providers names them"), 1);
    t.match((await audit()).stderr, /add --enable-providers aws,.*gcp/);

    await registerWebhook(t, apiServer, ["--enable-providers=aws,calico"]);
    await eventually("Calico is enforced", async () => (await dryRun(onAws)).stderr.includes("[calico/values]"));
    t.match(await dryRun(onOpenstack), { status: 1 });
    const unset = edited(example("valid/aws-shoot"), { "/spec/networking/providerConfig": null });
    const stored = await apiServer.kubectlOk(["create", "--dry-run=server", "-o=json", "-f-"], [unset]);
    t.strictSame(JSON.parse(stored).spec.networking.providerConfig, { overlay: { enabled: false } });
  });
});
