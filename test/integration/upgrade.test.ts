// `upgrade --write` and `lint --fix` through the real kustomize and helm, and when the run is cut short.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import t from "tap";
import { parse } from "yaml";
import { COMMAND, run } from "../support/cli.js";
import { ROOT } from "../support/examples.js";
import {
  application,
  applicationSet,
  applicationSpec,
  flux,
  patch,
  release,
  REMOTE,
  settings,
  yaml,
} from "../support/gitops.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { findRecipeTools, HOW_TO_GET_RECIPE_TOOLS } from "../support/recipe-tools.js";
import { pathWith } from "../support/renderers.js";
import { asJson, folderFor, repositoryWith } from "../support/repository.js";
import { serverTest } from "../support/server-test.js";
import { contentsOf, NOW, profileWith, shootOn, withLabels } from "../support/upgrade.js";
import { withRenderers } from "../support/with-renderers.js";

const [FROM, TO] = ["1.32.9", "1.33.4"];
const PROFILE = { "profiles/openstack.yaml": profileWith() };
const VERSION = "/spec/kubernetes/version";

const chartOf = (template: string, values: object) => ({
  "chart/Chart.yaml": yaml({ apiVersion: "v2", name: "shoot", version: "1.0.0" }),
  "chart/values.yaml": yaml(values),
  "chart/templates/shoot.yaml": template,
});
const CHART = chartOf(shootOn("{{ .Values.version | quote }}", { name: "{{ .Release.Name }}" }), { version: FROM });
const based = (shoot: string) => ({
  "base/shoot.yaml": shoot,
  "base/kustomization.yaml": yaml({ resources: ["shoot.yaml"] }),
});
const overlay = (name: string, rest: object = {}) => ({
  [`${name}/kustomization.yaml`]: yaml({ resources: ["../base"], namespace: `garden-${name}`, ...rest }),
});
const WITH_VARIABLE = { "shoots/shop.yaml": shootOn("${VERSION}") };
const fluxWith = (postBuild: object) => yaml(flux("shoots", "./shoots", { postBuild }));
const FROM_MAP = { substituteFrom: [{ kind: "ConfigMap", name: "versions" }] };

/** `files` gets the version for the lines that are to change. With `left`, the run fails for that reason. */
const cases: Record<string, { files: (version: string) => Record<string, string>; args?: string[]; left?: RegExp }> = {
  "a base that all its overlays share": { files: (v) => ({ ...based(shootOn(v)), ...overlay("a"), ...overlay("b") }) },
  "a base that an overlay of another wave shares": {
    files: () => ({ ...based(shootOn(FROM)), ...overlay("a"), ...overlay("b") }),
    args: ["--namespace=garden-a"],
    left: /garden-b\/shop.*not chosen/,
  },
  "a base as a path": {
    files: () => ({ ...based(shootOn(FROM)), ...overlay("a") }),
    args: ["base"],
    left: /garden-a\/shop.*not chosen/,
  },
  "a base without a namespace as a path": {
    files: () => ({
      ...based(shootOn(FROM).replace("  namespace: garden-dev\n", "")),
      ...overlay("a"),
      ...overlay("b"),
    }),
    args: ["base", "--namespace=garden-a"],
    left: /garden-b\/shop.*not chosen/,
  },
  "a base that an excluded overlay shares": {
    files: () => ({ ...based(shootOn(FROM)), ...overlay("a"), ...overlay("b") }),
    args: ["--exclude=b/**"],
    left: /garden-b\/shop.*not chosen/,
  },
  "a path that a kustomization only lists": { files: (v) => based(shootOn(v)), args: ["base"] },
  "an inline patch that repeats the base": {
    files: (v) => ({ ...based(shootOn(FROM)), ...overlay("a", { patches: [patch(VERSION, v)] }), ...overlay("b") }),
    args: ["--namespace=garden-a"],
  },
  "a patch in one string": {
    files: (v) => ({
      ...based(shootOn("1.31.7")),
      ...overlay("a", {
        patches: [{ target: { kind: "Shoot" }, patch: JSON.stringify([{ op: "replace", path: VERSION, value: v }]) }],
      }),
    }),
  },
  "patches that select by label": {
    files: (v) => ({
      ...based(["a", "b"].map((name) => withLabels(shootOn(FROM, { name }), `wave: ${name}`)).join("---\n")),
      ...overlay("all", {
        patches: [
          { ...patch(VERSION, v), target: { labelSelector: "wave=a" } },
          { ...patch(VERSION, FROM), target: { labelSelector: "wave=b" } },
        ],
      }),
    }),
    args: ["--selector=wave=a"],
  },
  "a Flux variable": {
    files: (v) => ({ ...WITH_VARIABLE, "clusters/a.yaml": fluxWith({ substitute: { VERSION: v } }) }),
  },
  "a placeholder's default": {
    files: (v) => ({
      "shoots/shop.yaml": shootOn(`\${VERSION:=${v}}`),
      "clusters/a.yaml": fluxWith({ substitute: { A: "a" } }),
    }),
  },
  "a variable in a ConfigMap": {
    files: (v) => ({
      ...WITH_VARIABLE,
      "clusters/a.yaml": `${fluxWith(FROM_MAP)}---\n${yaml(settings("ConfigMap", "versions", { VERSION: v }))}`,
    }),
  },
  "a variable in a generator's file": {
    files: (v) => ({
      ...WITH_VARIABLE,
      "clusters/a.yaml": fluxWith(FROM_MAP),
      "clusters/versions.env": `OTHER=${FROM}\r\nVERSION=${v}\r\n`,
      "clusters/kustomization.yaml": yaml({
        resources: ["a.yaml"],
        generatorOptions: { disableNameSuffixHash: true },
        configMapGenerator: [{ name: "versions", namespace: "flux-system", envs: ["versions.env"] }],
      }),
    }),
  },
  "a variable that another object uses too": {
    files: () => ({
      ...WITH_VARIABLE,
      "shoots/tools.yaml": yaml(settings("ConfigMap", "tools", { kubectl: "${VERSION}" })),
      "clusters/a.yaml": fluxWith({ substitute: { VERSION: FROM } }),
    }),
    left: /^the edit was taken back, because "data.kubectl" of "ConfigMap flux-system\/tools".* would change too$/,
  },
  "a version in two variables": {
    files: () => ({
      "shoots/shop.yaml": shootOn("${MINOR}.${PATCH}"),
      "clusters/a.yaml": fluxWith({ substitute: { MINOR: "1.32", PATCH: "9" } }),
    }),
    left: /cannot be traced/,
  },
  "a values file over the chart's own": {
    files: (v) => ({
      ...CHART,
      "teams/shop.yaml": `version: ${v} # ours\n`,
      "provider-admission.yaml": yaml({
        version: 1,
        sources: [{ path: "profiles" }, { helm: "chart", values: ["teams/shop.yaml"], release: "shop" }],
      }),
    }),
  },
  "a HelmRelease's values": {
    files: (v) => ({
      ...CHART,
      "clusters/a.yaml": yaml(release("shop", { chart: "./chart" }, { values: { version: v } })),
    }),
  },
  "its values in a generated ConfigMap": {
    files: (v) => ({
      ...CHART,
      "clusters/a.yaml": yaml(
        release("shop", { chart: "./chart" }, { valuesFrom: [{ kind: "ConfigMap", name: "values" }] }),
      ),
      "clusters/shop.yaml": yaml({ version: v }),
      "clusters/names.yaml": yaml({
        nameReference: [
          { kind: "ConfigMap", version: "v1", fieldSpecs: [{ kind: "HelmRelease", path: "spec/valuesFrom/name" }] },
        ],
      }),
      "clusters/kustomization.yaml": yaml({
        resources: ["a.yaml"],
        configurations: ["names.yaml"],
        configMapGenerator: [{ name: "values", namespace: "garden-dev", files: ["values.yaml=shop.yaml"] }],
      }),
    }),
  },
  "a variable in a HelmRelease's values": {
    files: (v) => ({
      ...CHART,
      "releases/a.yaml": yaml(release("shop", { chart: "./chart" }, { values: { version: "${VERSION}" } })),
      "clusters/a.yaml": yaml(flux("releases", "./releases", { postBuild: { substitute: { VERSION: v } } })),
    }),
  },
  "a variable that another repository's chart uses too": {
    files: () => ({
      ...WITH_VARIABLE,
      "shoots/tools.yaml": yaml(
        release(
          "tools",
          { chart: "tools", sourceRef: { kind: "HelmRepository", name: "a" } },
          { values: { tag: "${VERSION}" } },
          "tools",
        ),
      ),
      "clusters/a.yaml": fluxWith({ substitute: { VERSION: FROM } }),
    }),
    left: /"spec.values.tag" of "HelmRelease tools\/tools".* would change too/,
  },
  "a Flux Kustomization's patch": {
    files: (v) => ({
      ...based(shootOn(FROM)),
      "clusters/a.yaml": yaml(flux("shoots", "./base", { patches: [patch(VERSION, v)] })),
    }),
  },
  "an ApplicationSet's element": {
    files: (v) => ({
      ...CHART,
      "apps/a.yaml": yaml(
        applicationSet(
          "shoots",
          { list: { elements: [{ name: "shop", version: v }] } },
          "{{name}}",
          applicationSpec({ path: "chart", helm: { parameters: [{ name: "version", value: "{{version}}" }] } }),
        ),
      ),
    }),
  },
  "an Application's parameter": {
    files: (v) => ({
      ...CHART,
      "apps/a.yaml": yaml(
        application("shop", applicationSpec({ path: "chart", helm: { parameters: [{ name: "version", value: v }] } })),
      ),
    }),
  },
  "equal values for several Shoots of one chart": {
    files: (v) =>
      chartOf(
        `{{- range .Values.shoots }}\n---\n${shootOn("{{ .version }}", { name: "{{ .name }}", purpose: "{{ .purpose }}" })}{{- end }}\n`,
        {
          shoots: [
            { name: "one", purpose: "testing", version: v },
            { name: "two", purpose: "production", version: FROM },
          ],
        },
      ),
    args: ["--purpose=testing"],
  },
  "equal values for a Shoot and its pool": {
    files: (v) =>
      chartOf(
        shootOn("{{ .Values.kubernetes.version }}", {
          pool: ["kubernetes:", "  version: {{ .Values.web.kubernetesVersion }}"],
        }),
        {
          kubernetes: { version: v },
          web: { kubernetesVersion: v },
        },
      ),
  },
  "a value that is part of a label": {
    files: () =>
      chartOf(withLabels(shootOn("{{ .Values.version }}"), 'runs: "v{{ .Values.version }}"'), { version: FROM }),
    left: /"metadata.labels.runs" of "Shoot garden-dev\/shop".* would change too/,
  },
};

withRenderers("the line that supplies the version is edited, and no other", async (t, renderers) => {
  for (const [name, { files, args = [], left }] of Object.entries(cases)) {
    const { cwd, git } = repositoryWith(t, { ...PROFILE, ...files(FROM) });
    git("remote", "add", "origin", REMOTE);
    const { status, upgrades, stderr } = await asJson(["upgrade", NOW, "--write", ...args], {
      cwd,
      env: { PATH: pathWith(renderers) },
    });
    const wanted = [left ? 1 : 0, files(TO), !left];
    t.strictSame([status, contentsOf(cwd, files(TO)), upgrades?.[0]?.written], wanted, name, { stderr, upgrades });
    if (left) t.match(upgrades[0].reason, left, name);
  }
});

withRenderers("lint --fix keeps the fixes that work", async (t, renderers) => {
  const template = shootOn("{{ .Values.version }}", { name: "chart" });
  const files = (version: string) => ({
    ...PROFILE,
    ...based(shootOn(version)),
    ...overlay("a"),
    ...overlay("b"),
    ...chartOf(template, { version: 1.34 }),
  });
  const { cwd } = repositoryWith(t, files("1.34"));
  const { status, stderr } = await asJson(["lint", "--fix", NOW], { cwd, env: { PATH: pathWith(renderers) } });
  t.strictSame([status, contentsOf(cwd, files(""))], [1, files('"1.34"')]);
  t.match(stderr, /chart\/values.yaml:\d+:10: .* was taken back, because .* would not get its new value/);
});

withRenderers("lint --fix on a path spares the overlays that build on it", async (t, renderers) => {
  const files = {
    ...PROFILE,
    ...based(shootOn(TO).replace(/ {2}cloudProfile:.*\n( {4}.*\n)*/, "  cloudProfileName: openstack\n")),
    ...overlay("a", { patches: [patch("/spec/cloudProfileName", "other")] }),
  };
  const { cwd } = repositoryWith(t, files);
  const { stderr } = await asJson(["lint", "base", "--fix", NOW], { cwd, env: { PATH: pathWith(renderers) } });
  t.strictSame(contentsOf(cwd, files), files);
  t.match(stderr, /taken back, because "spec.cloudProfile.name" of "Shoot garden-a\/shop".* would change too/);
});

withRenderers("one garden's dump does not decide another garden's line", async (t, renderers) => {
  const garden = (name: string, version: string) => ({
    [`${name}/shoot.yaml`]: shootOn(version),
    [`${name}/kustomization.yaml`]: yaml({ resources: ["shoot.yaml"] }),
  });
  const { cwd } = repositoryWith(t, { ...PROFILE, ...garden("dev", TO), ...garden("prod", FROM) });
  const dump = join(folderFor(t), "dump.yaml");
  writeFileSync(dump, shootOn(TO).replace("\nspec:", '\n  uid: a\n  resourceVersion: "7"\nspec:'));
  const options = { cwd, env: { PATH: pathWith(renderers) } };
  const upgrade = (...args: string[]) =>
    asJson(["upgrade", "--to=1.34", "--write", NOW, "--old", dump, ...args], options);
  const reason = /several sources deploy an object of this name/;
  t.match((await asJson(["lint", "--fix", NOW, "--old", dump], options)).stderr, reason);
  t.match(await upgrade(), { status: 1, upgrades: [{ reason }, { reason }] });
  t.match(await upgrade("--exclude=prod/**"), { status: 0 });
  const wanted = { ...garden("dev", "1.34.2"), ...garden("prod", FROM) };
  t.strictSame(contentsOf(cwd, wanted), wanted);
});

const statusOf = (git) => git("status", "--porcelain").toString();

function program(folder: string, name: string, script: string) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`);
  chmodSync(join(folder, name), 0o755);
}

withRenderers("an interrupt during the proof restores the files", async (t, renderers) => {
  const { cwd, git } = repositoryWith(t, { ...PROFILE, ...based(shootOn(FROM)) });
  const folder = folderFor(t);
  const mark = join(folder, "proving");
  program(
    folder,
    "kustomize",
    `grep -q ${TO} base/shoot.yaml && touch "${mark}" && sleep 60\nexec "${renderers.kustomize}" "$@"`,
  );
  const env = { PATH: folder + delimiter + process.env.PATH };
  const child = spawn(process.execPath, [COMMAND, "upgrade", NOW, "--write"], { cwd, env, stdio: "ignore" });
  t.teardown(() => void child.kill());
  await eventually("the proof runs", async () => existsSync(mark));
  t.equal(statusOf(git), " M base/shoot.yaml\n");
  child.kill("SIGINT");
  t.strictSame([await once(child, "close"), statusOf(git)], [[null, "SIGINT"], ""]);
});

t.test("and so does an interrupt during the writing", async (t) => {
  const names = Array.from({ length: 100 }, (_, index) => `s${index}`);
  const { cwd, git } = repositoryWith(t, {
    ...PROFILE,
    ...Object.fromEntries(names.map((name) => [`${name}.yaml`, shootOn(FROM, { name })])),
  });
  const hook = join(folderFor(t), "hook.cjs");
  writeFileSync(
    hook,
    `const fs = require("node:fs/promises");
    const { rename } = fs;
    fs.rename = (from, to) => (to.endsWith("s50.yaml") && process.kill(process.pid, "SIGTERM"), rename(from, to));`,
  );
  const { status } = await run(process.execPath, ["--require", hook, COMMAND, "upgrade", NOW, "--write"], { cwd });
  t.strictSame([status, statusOf(git)], [null, ""]);
});

t.test("a file that does not fit on the disk changes none", async (t) => {
  const large = `${"# A comment.\n".repeat(2000)}${shootOn(FROM, { name: "b" })}`;
  const { cwd, git } = repositoryWith(t, { ...PROFILE, "a.yaml": shootOn(FROM), "b.yaml": large });
  // tap adds a hook to NODE_OPTIONS that ends the process on SIGXFSZ, which Node.js itself ignores.
  const args = [
    "-c",
    'unset NODE_OPTIONS && ulimit -f 16 && exec "$@"',
    "-",
    process.execPath,
    COMMAND,
    "upgrade",
    NOW,
    "--write",
  ];
  t.match(await run("bash", args, { cwd }), {
    status: 1,
    stdout: /taken back, because a file cannot be written: "EFBIG/,
  });
  t.equal(statusOf(git), "");
});

const tools = findRecipeTools();
serverTest("the manual's workflow", !tools && HOW_TO_GET_RECIPE_TOOLS, async (t) => {
  const [, workflow] = /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, "docs/upgrade.md"), "utf8"))!;
  const blocked = shootOn(FROM, { name: "blocked" }).replace(
    "region: eu-1",
    "$&\n  addons: { nginxIngress: { enabled: true } }",
  );
  const files = { ...PROFILE, "a.yaml": shootOn(FROM), "b.yaml": blocked, ".github/workflows/upgrade.yaml": workflow };
  const { cwd, git } = repositoryWith(t, files);
  t.match(await run(tools!.actionlint, [], { cwd }), { status: 0, stdout: /^$/ });

  const folder = folderFor(t);
  git("init", "--bare", join(folder, "origin"));
  git("remote", "add", "origin", join(folder, "origin"));
  program(folder, "provider-admission", `exec "${process.execPath}" "${COMMAND}" "$@" ${NOW}`);
  program(folder, "gh", 'case "$2" in list) echo "$OPEN" ;; create) cat "$8" ;; esac');
  const [upgrade, open] = parse(workflow).jobs.upgrade.steps.slice(-2);
  const env = { PATH: folder + delimiter + process.env.PATH, RUNNER_TEMP: folder };
  const step = (script: string, OPEN = "0") =>
    run("bash", ["-eo", "pipefail", "-c", script], { cwd, env: { ...env, OPEN } });
  t.equal((await step(upgrade.run)).status, 1);
  t.match(await step(open.run, "1"), { status: 0, stdout: /^$/ }, "an open pull request stays as it is");
  t.match(await step(open.run), { status: 0, stdout: /1 Shoot upgraded in 1 file.*1 Shoot blocked/ });
  t.equal(git("diff", "--name-only", "main", "origin/upgrade").toString(), "a.yaml\n");
});
