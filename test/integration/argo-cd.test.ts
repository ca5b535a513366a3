// Argo CD repositories, with the real kustomize and helm. No Argo CD runs.
import {
  application,
  applicationSet,
  applicationSpec,
  chart,
  patch,
  REMOTE,
  shoot,
  SIZE_PATH,
  yaml,
} from "../support/gitops.js";
import { LARGE, SMALL, testPullRequests as test, TYPO, typoIn } from "../support/pull-request.js";

const [ROLL, APP] = [["shop replace"], "apps/shop.yaml"];
const app = (...args: Parameters<typeof applicationSpec>) => ({
  [APP]: yaml(application("shop", applicationSpec(...args))),
});
const helm = (settings: object) => app({ path: "charts/shoot", helm: settings });
const [local, plain] = [chart("charts/shoot"), { "live/shop.yaml": shoot(), "live/README.md": "" }];
const valuesFile = (size: string) => ({ "teams/shop.yaml": `size: ${size}\n` });
const withValuesOf = (source: object) =>
  app({}, "garden", {
    source: undefined,
    sources: [
      { ...source, helm: { valueFiles: ["$own/teams/shop.yaml"] } },
      { repoURL: REMOTE, ref: "own" },
    ],
  });
const appOfApps = (size: string) => ({ "charts/apps/values.yaml": `shopSize: ${size}\n` });

test("Applications", {
  "a values file": {
    before: { ...local, ...valuesFile(SMALL), ...helm({ valueFiles: ["../../teams/shop.yaml"] }) },
    after: valuesFile(TYPO),
    refused: typoIn("teams/shop.yaml"),
  },
  "a values file that no Application names is a release of its own": {
    before: { ...local, ...helm({}), "teams/by-hand.yaml": `name: other\nsize: ${SMALL}\n` },
    after: { "teams/by-hand.yaml": `name: other\nsize: ${TYPO}\n` },
    refused: typoIn("teams/by-hand.yaml"),
  },
  "values as a string": {
    before: { ...local, ...helm({}) },
    after: helm({ values: `name: shop\nsize: ${TYPO}\n` }),
    refused: typoIn(APP),
  },
  "a parameter wins": {
    before: { ...local, ...helm({}) },
    after: helm({ valuesObject: { size: LARGE }, parameters: [{ name: "size", value: TYPO }] }),
    refused: typoIn(APP),
  },
  "values from a second source": {
    before: { ...local, ...valuesFile(SMALL), ...withValuesOf({ repoURL: REMOTE, path: "charts/shoot" }) },
    after: valuesFile(LARGE),
    plan: ROLL,
  },
  "the same, for another repository's chart": {
    before: { ...valuesFile(SMALL), ...withValuesOf({ repoURL: "https://charts.example.com", chart: "a" }) },
    after: valuesFile(LARGE),
    plan: ["teams/shop.yaml unread"],
  },
  "a values file outside the repository": {
    before: { ...local, ...helm({}) },
    after: helm({ valueFiles: ["../../../private.yaml"] }),
    error: /is outside the repository/,
  },
  "a kustomize patch": {
    before: { ...plain, "live/kustomization.yaml": "resources: [shop.yaml]\n", ...app({ path: "live" }) },
    after: app({ path: "live", kustomize: { patches: [patch(SIZE_PATH, TYPO)] } }),
    refused: typoIn(APP),
  },
  "the overrides in the folder": {
    before: { ...local, ...helm({}) },
    after: { "charts/shoot/.argocd-source.yaml": yaml({ helm: { parameters: [{ name: "size", value: LARGE }] } }) },
    plan: ROLL,
  },
  "a folder stops to recurse": {
    before: { "live/eu/shop.yaml": shoot(), ...app({ path: "live", directory: { recurse: true } }) },
    after: app({ path: "live" }),
    plan: ["shop delete"],
  },
  "automated sync without prune": {
    before: { ...plain, ...app({ path: "live" }, "garden", { syncPolicy: { automated: {} } }) },
    after: { "live/shop.yaml": null },
    plan: [],
  },
  "another destination": {
    before: { ...plain, ...app({ path: "live" }, "dev") },
    after: app({ path: "live" }, "prod"),
    plan: ["shop create", "shop delete"],
  },
  "a plugin": {
    before: { "live/a.txt": "1", ...app({ path: "live", plugin: { name: "a" } }) },
    after: { "live/a.txt": "2" },
    plan: ["live/a.txt unread"],
  },
  "a chart of Applications": {
    before: {
      ...local,
      ...appOfApps(SMALL),
      "charts/apps/Chart.yaml": local["charts/shoot/Chart.yaml"],
      "charts/apps/templates/shop.yaml": helm({ valuesObject: { size: "{{ .Values.shopSize }}" } })[APP],
      "root.yaml": yaml(application("root", applicationSpec({ path: "charts/apps" }, "in-cluster"))),
    },
    after: appOfApps(TYPO),
    plan: ROLL,
    refused: typoIn("charts/apps/values.yaml"),
  },
});

const SET = "apps/shoots.yaml";
const set = (generator: object, name: string, source: object, more?: object) => ({
  [SET]: yaml(applicationSet("shoots", generator, name, applicationSpec(source), more)),
});
const parameters = (name: string, size: string) => ({
  path: "charts/shoot",
  helm: {
    parameters: [
      { name: "name", value: name },
      { name: "size", value: size },
    ],
  },
});
const list = (...elements: object[]) => set({ list: { elements } }, "{{name}}", parameters("{{name}}", "{{ size }}"));
const git = (field: string, ...paths: string[]) => ({
  git: {
    repoURL: REMOTE,
    [field]: paths.map((path) => ({ path: path.replace("!", ""), exclude: path.startsWith("!") })),
  },
});
const goFiles = (size: string, goTemplateOptions: string[] = []) =>
  set(git("files", "teams/*/config.yaml"), "{{ .path.basename }}", parameters("{{ index .path.segments 1 }}", size), {
    goTemplate: true,
    goTemplateOptions,
  });
const config = (size: string) => ({ "teams/shop/config.yaml": `pool:\n  size: ${size}\n` });

test("ApplicationSets", {
  "a list's element": {
    before: { ...local, ...list({ name: "shop", size: SMALL }) },
    after: list({ name: "shop", size: TYPO }),
    refused: typoIn(SET),
  },
  "an element goes": {
    before: { ...local, ...list({ name: "a", size: SMALL }, { name: "b", size: SMALL }) },
    after: list({ name: "b", size: SMALL }),
    plan: ["a delete"],
  },
  "a generator's file is no release, though it looks like values": {
    before: {
      ...local,
      ...set(git("files", "teams/*.yaml"), "{{name}}", parameters("eu-{{name}}", "{{size}}")),
      "teams/a.yaml": `name: a\nsize: ${SMALL}\n`,
    },
    after: { "teams/a.yaml": `name: a\nsize: ${LARGE}\n` },
    plan: ["eu-a replace"],
  },
  "a folder is excluded": {
    before: {
      "live/a/s.yaml": shoot(SMALL, "a"),
      "live/b/s.yaml": shoot(SMALL, "b"),
      ...set(git("directories", "live/*"), "{{path.basename}}", { path: "{{path}}" }),
    },
    after: set(git("directories", "live/*", "!live/b"), "{{path.basename}}", { path: "{{path}}" }),
    plan: ["b delete"],
  },
  "a generator's file, in a Go template": {
    before: { ...local, ...config(SMALL), ...goFiles('{{ .pool.size | default "a" }}') },
    after: config(TYPO),
    plan: ROLL,
    refused: typoIn("teams/shop/config.yaml"),
  },
  "the same, with control flow and Sprig's functions": {
    before: {
      ...local,
      ...config(SMALL),
      ...goFiles('{{ with .pool }}{{ dig "size" "a" . | regexFind ".+" }}{{ end }}'),
    },
    after: config(TYPO),
    plan: ROLL,
    refused: typoIn("teams/shop/config.yaml"),
  },
  "the same, with a missing key that the set makes an error": {
    before: { ...local, ...config(SMALL), ...goFiles("{{ .other | default .pool.size }}", ["missingkey=error"]) },
    after: config(LARGE),
    plan: ["teams/shop/config.yaml unread"],
  },
  "the same, with a function that we do not know": {
    before: { ...local, ...config(SMALL), ...goFiles("{{ .pool.size | slugify }}") },
    after: config(LARGE),
    plan: ["teams/shop/config.yaml unread"],
  },
  "another generator": {
    before: { ...local, ...set({ clusters: {} }, "{{name}}", parameters("shop", SMALL)) },
    after: set({ clusters: {} }, "{{name}}", parameters("shop", LARGE)),
    plan: [`${SET} unread`],
  },
});

const named = (name: string, finalizers: string[] = []) => {
  const { metadata, ...rest } = application(name, applicationSpec({ path: "live" }));
  return { [APP]: yaml({ ...rest, metadata: { ...metadata, finalizers } }) };
};
const generated = (name: string, more: object = {}) => ({
  [APP]: yaml(
    applicationSet("all", { list: { elements: [{ name }] } }, "{{name}}", applicationSpec({ path: "live" }), more),
  ),
});
const preserving = { syncPolicy: { preserveResourcesOnDeletion: true } };
const twoSources = (...paths: string[]) =>
  named("shop", ["resources-finalizer.argocd.argoproj.io"])[APP].replace(
    /^ {2}source:\n( {4}.*\n)+/m,
    `  sources: ${JSON.stringify(paths.map((path) => ({ repoURL: REMOTE, path })))}\n`,
  );

test("an Application is renamed", {
  "without a finalizer": { before: { ...plain, ...named("old") }, after: named("new"), plan: [] },
  "with one": {
    before: { ...plain, ...named("old", ["resources-finalizer.argocd.argoproj.io/background"]) },
    after: named("new"),
    plan: ["shop create", "shop delete"],
    notice: /takes its objects along/,
  },
  "by its set": {
    before: { ...plain, ...generated("old") },
    after: generated("new"),
    plan: ["shop create", "shop delete"],
  },
  "or its set is": {
    before: { ...plain, ...generated("shop") },
    after: { [APP]: generated("shop")[APP].replace("name: all", "name: every") },
    plan: ["shop create", "shop delete"],
  },
  "by a set that preserves objects": {
    before: { ...plain, ...generated("old", preserving) },
    after: generated("new", preserving),
    plan: [],
  },
  "or only loses one of its sources": {
    before: { ...plain, "more/README.md": "", [APP]: twoSources("live", "more") },
    after: { live: null, "more/shop.yaml": shoot(LARGE), [APP]: twoSources("more") },
    plan: ROLL,
  },
});
