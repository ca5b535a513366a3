// Which sources `check` renders. Its verdict is always that of `lint` and `plan`, which render all.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { chart, flux, patch, PROFILE, release, REMOTE, settings, shoot, SIZE_PATH, yaml } from "../support/gitops.js";
import { LARGE, narrowAndFullVerdict, SMALL, TYPO, type Files } from "../support/pull-request.js";
import { pathWith } from "../support/renderers.js";
import { repositoryWith } from "../support/repository.js";
import { withRenderers } from "../support/with-renderers.js";

const overlay = (folder: string, size = SMALL, more: object = { nameSuffix: `-${folder}` }) => ({
  [`${folder}/kustomization.yaml`]: yaml({ resources: ["../base"], patches: [patch(SIZE_PATH, size)], ...more }),
});
const folderOf = (folder: string, text: string) => ({
  [`${folder}/kustomization.yaml`]: yaml({ resources: ["object.yaml"] }),
  [`${folder}/object.yaml`]: text,
});
const profile = { "profile.yaml": PROFILE };
const overlays = { ...folderOf("base", shoot()), ...overlay("a"), ...overlay("b") };
const fleet = { ...profile, ...overlays };
const withVariables = (name: string, SIZE: string, more: object = {}) => ({
  [`clusters/${name}.yaml`]: yaml(flux(name, "./base", { postBuild: { substitute: { NAME: name, SIZE }, ...more } })),
});
const secret = (SIZE: string) => ({ "clusters/secret.yaml": yaml(settings("Secret", "secret", { SIZE })) });
const remote = (version: string) => ({
  "clusters/remote.yaml": yaml(
    release("x", { chart: "x", version, sourceRef: { kind: "HelmRepository" } }, {}, "shops"),
  ),
});
const inShops = { namespace: "shops", nameSuffix: "-b" };

/** `left` is the number of objects that `check` does not read. */
const cases: Record<string, { before: Files; after: Files; left: number; status: number }> = {
  "a change of no source": { before: fleet, after: { "README.md": "" }, left: 2, status: 0 },
  "one overlay rolls": { before: fleet, after: overlay("a", LARGE), left: 1, status: 1 },
  "one overlay is removed": { before: fleet, after: { a: null }, left: 1, status: 1 },
  "the base reaches all": { before: fleet, after: folderOf("base", shoot(SMALL, "mall")), left: 0, status: 1 },
  "a profile reaches all": {
    before: fleet,
    after: { "profile.yaml": PROFILE.replace(`name: ${SMALL}`, "name: other") },
    left: 0,
    status: 0,
  },
  "a profile in an unchanged overlay is found": {
    before: { ...overlays, ...folderOf("profiles", PROFILE) },
    after: overlay("a", TYPO),
    left: 1,
    status: 1,
  },
  "a namesake is read, so that the plan names the source": {
    before: { ...fleet, ...overlay("c", SMALL, { nameSuffix: "-a" }) },
    after: overlay("a", LARGE),
    left: 1,
    status: 1,
  },
  "one name in another namespace is no namesake": {
    before: { ...fleet, ...overlay("b", SMALL, { nameSuffix: "-a", namespace: "other" }) },
    after: overlay("a", LARGE),
    left: 1,
    status: 1,
  },
  "only Helm can tell the names in a chart": {
    before: { ...fleet, ...chart("chart"), "chart/values.yaml": `name: shop-a\nsize: ${SMALL}\n` },
    after: overlay("a", LARGE),
    left: 1,
    status: 1,
  },
  "a Flux variable reaches its own source": {
    before: {
      ...profile,
      ...folderOf("base", shoot("${SIZE}", "${NAME}")),
      ...withVariables("a", SMALL),
      ...withVariables("b", SMALL),
    },
    after: withVariables("a", LARGE),
    left: 1,
    status: 1,
  },
  "a Secret reaches the sources that take values from it": {
    before: {
      ...profile,
      ...folderOf("base", shoot("${SIZE}")),
      ...secret("YQ=="),
      "clusters/a.yaml": yaml(
        flux("a", "./base", { postBuild: { substituteFrom: [{ kind: "Secret", name: "secret" }] } }),
      ),
    },
    after: secret("Yg=="),
    left: 0,
    status: 1,
  },
  "a remote chart goes to the namespace of an unchanged Shoot": {
    before: { ...fleet, ...overlay("b", SMALL, inShops), ...remote("1.0.0") },
    after: remote("2.0.0"),
    left: 0,
    status: 1,
  },
};

withRenderers("check reads what a change can reach", async (t, renderers) => {
  const { cwd, git, write, commit } = repositoryWith(t, {});
  git("remote", "add", "origin", REMOTE);
  for (const [name, { before, after, left, status }] of Object.entries(cases)) {
    git("clean", "-fdxq");
    git("rm", "-rfq", "--ignore-unmatch", ".");
    for (const [file, text] of Object.entries(before)) write(file, text!);
    commit();
    for (const [file, text] of Object.entries(after)) {
      if (text === null) rmSync(join(cwd, file), { recursive: true });
      else write(file, text);
    }
    const { narrow, full, checked } = await narrowAndFullVerdict("HEAD", { cwd, env: { PATH: pathWith(renderers) } });
    t.strictSame(narrow, full, name);
    t.strictSame({ left: checked[1] - checked[0], status: narrow.status }, { left, status }, name);
  }
});
