// Renders both sides of random pull requests by hand, with the real kustomize and helm, and holds the plan to the difference,
// and `check` to `lint` and `plan`.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { parse } from "yaml";
import { REMOTE, yaml } from "../support/gitops.js";
import { propertyRuns } from "../support/property-runs.js";
import { narrowAndFullVerdict } from "../support/pull-request.js";
import { filesOf, pullRequests, styleOf, type Model, type Tools } from "../support/random-repositories.js";
import { pathWith, type Renderers } from "../support/renderers.js";
import { asJson, folderFor, repositoryWith } from "../support/repository.js";
import { withRenderers } from "../support/with-renderers.js";

function writeFiles(folder: string, files: Record<string, string>) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}

interface Deployed {
  size: string;
  /** The kind of the object that deletes the Shoot with itself. */
  goesWith: string | undefined;
}

/** Each Shoot, by its cluster and name. */
async function deployedBy(model: Model, cwd: string, renderers: Renderers) {
  rmSync(cwd, { recursive: true, force: true });
  writeFiles(cwd, filesOf(model));
  const run = async (program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: "utf8" });
  const tools: Tools = {
    read: (file) => readFileSync(join(cwd, file), "utf8"),
    kustomize(folder, kustomization) {
      if (kustomization) writeFiles(cwd, { [`${folder}/kustomization.yaml`]: yaml(kustomization) });
      return run(renderers.kustomize, "build", folder);
    },
    helm(chart, values) {
      if (typeof values !== "string") writeFiles(cwd, { "inline.yaml": yaml(values) });
      return run(renderers.helm, "template", chart, "--values", typeof values === "string" ? values : "inline.yaml");
    },
  };
  const deployed = new Map<string, Deployed>();
  for (const app of model.apps.filter(({ isRetired }) => !isRetired)) {
    const { family, deployer, render } = styleOf(app);
    const { metadata, spec } = parse(await render(app, tools));
    const { kind } = (deployer?.(app, model).at(-1) ?? {}) as { kind?: string };
    deployed.set(`${family === "plain" ? "" : app.cluster}/${metadata.name}`, {
      size: spec.provider.workers[0].machine.type,
      // These Applications have no finalizer.
      goesWith: kind === "Application" ? undefined : kind,
    });
  }
  return deployed;
}

function effectsOn(old: Deployed | undefined, now: Deployed | undefined) {
  if (!old || !now) return [old ? "delete" : "create"];
  if (old.goesWith && old.goesWith !== now.goesWith) return ["create", "delete"];
  return old.size === now.size ? [] : ["replace"];
}

function differences(before: Map<string, Deployed>, after: Map<string, Deployed>) {
  return [...new Set([...before.keys(), ...after.keys()])]
    .flatMap((key) => effectsOn(before.get(key), after.get(key)).map((effect) => `${key.split("/")[1]} ${effect}`))
    .sort();
}

withRenderers("a plan has every difference or an unread file, and nothing else", async (t, renderers) => {
  t.setTimeout(3_600_000);
  const { cwd, git, commit } = repositoryWith(t, {});
  git("remote", "add", "origin", REMOTE);
  const copy = join(folderFor(t), "copy");
  const counts = { same: 0, planned: 0, unread: 0, narrowed: 0 };
  const property = fc.asyncProperty(pullRequests, async ({ before, after }) => {
    for (const model of [before, after]) {
      git("rm", "-rq", "--ignore-unmatch", ".");
      writeFiles(cwd, filesOf(model));
      commit();
    }
    const expected = differences(await deployedBy(before, copy, renderers), await deployedBy(after, copy, renderers));
    const options = { cwd, env: { PATH: pathWith(renderers) } };
    const plan = await asJson(["plan", "--base", "HEAD^", "--fail-on", "replace"], options);
    const { narrow, full, checked } = await narrowAndFullVerdict("HEAD^", options, plan);
    deepStrictEqual(narrow, full);
    if (checked[0] < checked[1]) counts.narrowed++;
    const reported = plan.changes?.map(({ object, effect }) => `${object.name} ${effect}`).sort();
    const isUnread = plan.unread?.length > 0;
    // Only a list of sources can leave a file of these repositories unread.
    const isRight = isUnread
      ? after.listed && expected.length > 0 && plan.status === 1
      : JSON.stringify(reported) === JSON.stringify(expected);
    if (!isRight) throw new Error(JSON.stringify({ expected, reported, unread: plan.unread, stderr: plan.stderr }));
    counts[isUnread ? "unread" : expected.length > 0 ? "planned" : "same"]++;
  });
  await fc.assert(property, { ...propertyRuns({ seed: 20, quick: 25, full: 100 }), endOnFailure: true });
  t.comment(JSON.stringify(counts));
  t.ok(
    counts.same > 0 && counts.planned > 0 && counts.narrowed > 0,
    "both outcomes occur, and check leaves sources out",
  );
});
