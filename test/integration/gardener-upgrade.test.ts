// The example repository through two minors. A real gardener-apiserver gets what kustomize and helm render at each commit.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { run, runInProcess } from "../support/cli.js";
import { edited, EXAMPLES } from "../support/examples.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { withGardener } from "../support/kubernetes/with-gardener.js";
import { findRenderers, HOW_TO_GET_RENDERERS, pathWith } from "../support/renderers.js";
import { asJson, folderFor, repositoryWith } from "../support/repository.js";
import { shootOn, withLabels } from "../support/upgrade.js";

const PROFILE = "profiles/openstack.yaml";

withGardener("two minors, in waves by purpose", async (t, { apiServer }) => {
  const renderers = findRenderers();
  if (!renderers) throw new Error(HOW_TO_GET_RENDERERS);
  const { cwd, edit, commit } = repositoryWith(t, {}, join(EXAMPLES, "fleet"));
  const options = { cwd, env: { PATH: pathWith(renderers) } };
  const check = async (...args: string[]) => (await runInProcess(["check", "--base=HEAD", ...args], options)).status;

  // 1.35 needs a newer image, so the second minor takes two fields at once.
  edit(PROFILE, "      - version: 1.34.2", "      - version: 1.35.1\n$&");
  edit(
    PROFILE,
    "        - version: 1877.4.0\n  p",
    '        - version: 2000.0.0\n        - { version: 1877.4.0, kubeletVersionConstraint: "< 1.35" }\n  p',
  );
  edit(PROFILE, /$/, "          - { version: 2000.0.0, regions: [{ name: eu-1, id: an-image }] }\n");
  commit();
  const { upgrades } = await asJson(["upgrade", "--to=1.35", "--purpose=development"], options);
  t.match(upgrades.find(({ file }) => file === "shoots/base/shoot.yaml").reason, /clusters\/prod.*not chosen/);
  edit("shoots/prod/production.yaml", "  provider:", "  kubernetes:\n    version: 1.33.4\n$&");
  commit();

  // The test's Gardener has one project, so the Shoots of both gardens get names in that.
  const renders = {
    "fleet-dev": [renderers.kustomize, "build", "shoots/dev"],
    "fleet-prod": [renderers.kustomize, "build", "shoots/prod"],
    "fleet-search": [renderers.helm, "template", "search", "charts/shoot", "--values=teams/search.yaml"],
  };
  const apply = async () => {
    const shoots = Object.entries(renders).map(async ([name, [program, ...args]]) => {
      const { stdout } = await run(program, args, { cwd });
      return edited(parse(stdout.replace("${REGION:=eu-1}", "eu-1").replace("${FLOATING_POOL}", "public")), {
        "/metadata": { name, namespace: "garden-dev", labels: { test: "upgrade" } },
        "/spec/cloudProfile": { kind: "CloudProfile", name: "fleet" },
        "/spec/credentialsBindingName": "openstack-dev",
      });
    });
    await apiServer.kubectlOk(["apply", "-f", "-"], await Promise.all(shoots));
    return true;
  };
  const stored = async () => {
    const { stdout } = await apiServer.kubectl([
      "get",
      "shoots",
      "--namespace=garden-dev",
      "-l",
      "test=upgrade",
      "-o",
      "json",
    ]);
    return JSON.parse(stdout).items.map(
      ({ spec }) => `${spec.kubernetes.version} ${spec.provider.workers[0].machine.image.version}`,
    );
  };
  await apiServer.apply([edited(parse(readFileSync(join(cwd, PROFILE), "utf8")), { "/metadata/name": "fleet" })]);
  await eventually("Gardener has seen the profile", apply);
  t.teardown(async () => {
    const ours = ["shoots", "--namespace=garden-dev", "-l", "test=upgrade"];
    await apiServer.kubectlOk(["annotate", ...ours, "confirmation.gardener.cloud/deletion=true"]);
    await apiServer.kubectlOk(["delete", ...ours, "--wait=false"]);
  });

  const [first, second, third] = ["1.33.4 1877.4.0", "1.34.2 1877.4.0", "1.35.1 2000.0.0"];
  const waves = [
    ["development", [second, first, second]],
    ["production", [second, second, second]],
    ["development", [third, second, third]],
    ["production", [third, third, third]],
  ] as const;
  for (const [purpose, versions] of waves) {
    const { status } = await asJson(["upgrade", "--to=1.35", `--purpose=${purpose}`, "--write"], options);
    t.strictSame([status, await check(), await check(`--approve=the ${purpose} wave`)], [0, 1, 0]);
    commit();
    await apply();
    t.strictSame(await stored(), versions, purpose);
  }
  t.strictSame((await asJson(["upgrade", "--to=1.35"], options)).upgrades, []);

  await t.test("lint --fix and upgrade, with the profile and the stored Shoot from the cluster", async (t) => {
    const file = join(folderFor(t), "shoot.yaml");
    const shoot = withLabels(shootOn("1.33.4", { name: "fleet-fixed" }), "test: upgrade");
    writeFileSync(file, shoot.replace(/cloudProfile:\n.*\n.*/, "cloudProfileName: fleet").replace(/ +volume:.*\n/, ""));
    await apiServer.kubectlOk(["apply", "-f", file]);
    const asMaintenance = [
      "--namespace=garden-dev",
      "--type=merge",
      '--patch={"spec":{"kubernetes":{"version":"1.34.2"}}}',
    ];
    await apiServer.kubectlOk(["patch", "shoot", "fleet-fixed", ...asMaintenance]);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(
        "  kubernetes:\n",
        "$&    clusterAutoscaler: { maxEmptyBulkDelete: 5, ignoreTaints: [a] }\n",
      ),
    );
    t.equal((await apiServer.kubectl(["apply", "-f", file])).status, 1);
    for (const args of [
      ["lint", "--fix"],
      ["upgrade", "--to=1.35", "--write"],
    ]) {
      t.match(await runInProcess([...args, file, `--kubeconfig=${apiServer.kubeconfig}`]), { status: 0 });
      t.match(await apiServer.kubectl(["apply", "-f", file]), { status: 0 }, args[0]);
    }
    t.strictSame(await stored(), [third, third, third, third]);
  });
});
