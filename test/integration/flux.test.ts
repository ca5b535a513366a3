// Flux repositories, with the real kustomize and helm. No Flux controller runs.
import {
  chart,
  flux,
  fluxSource,
  patch,
  PROFILE,
  release,
  REMOTE,
  settings,
  shoot,
  SIZE_PATH,
  yaml,
} from "../support/gitops.js";
import { LARGE, SMALL, testPullRequests as test, TYPO, typoIn } from "../support/pull-request.js";

const [ROLL, SYNC, CONFIG] = [["shop replace"], "clusters/shoots.yaml", "provider-admission.yaml"];
const deploys = (spec: object = {}) => ({ [SYNC]: yaml(flux("shoots", "./live", spec)) });
const plain = { "live/shop.yaml": shoot() };
const templated = { "live/shop.yaml": shoot("${SIZE}") };
const variable = (SIZE: string) => deploys({ postBuild: { substitute: { SIZE } } });
const from = (...names: string[]) => ({
  substituteFrom: names.map((name) => ({ kind: name === "secret" ? "Secret" : "ConfigMap", name })),
});
const map = (name: string, SIZE: string) => ({
  [`clusters/${name}.yaml`]: yaml(settings(name === "secret" ? "Secret" : "ConfigMap", name, { SIZE })),
});
const bootstrap = (cluster: string) => ({
  [`clusters/${cluster}/sync.yaml`]: yaml(flux("flux-system", `./clusters/${cluster}`)),
});
const sizeFromMap = {
  "live/shop.yaml": shoot(`\${SIZE:=${SMALL}}`),
  ...deploys({ postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "a", optional: true }] } }),
  ...map("a", LARGE),
};

test("variables", {
  "a typo is found where the variable is set": {
    before: { ...templated, ...variable(SMALL) },
    after: variable(TYPO),
    refused: typoIn(SYNC),
  },
  "a later ConfigMap wins": {
    before: { ...templated, ...map("a", SMALL), ...map("b", SMALL), ...deploys({ postBuild: from("a", "b") }) },
    after: { ...map("a", LARGE), ...map("b", TYPO) },
    refused: typoIn("clusters/b.yaml"),
  },
  "substitute wins over a ConfigMap": {
    before: {
      ...templated,
      ...map("a", SMALL),
      ...deploys({ postBuild: { ...from("a"), substitute: { SIZE: SMALL } } }),
    },
    after: map("a", LARGE),
    plan: [],
  },
  "a generated ConfigMap": {
    before: {
      ...templated,
      ...deploys({ postBuild: from("sizes") }),
      "clusters/kustomization.yaml": yaml({
        resources: ["shoots.yaml"],
        generatorOptions: { disableNameSuffixHash: true },
        configMapGenerator: [{ name: "sizes", namespace: "flux-system", envs: ["sizes.env"] }],
      }),
      "clusters/sizes.env": `SIZE=${SMALL}\n`,
    },
    after: { "clusters/sizes.env": `# Sizes\nSIZE=${TYPO}\n` },
    plan: ROLL,
    refused: typoIn("clusters/sizes.env"),
  },
  "each cluster has its own ConfigMap, which another Kustomization deploys": {
    before: {
      ...templated,
      ...Object.assign(
        {},
        ...["dev", "prod"].map((cluster) => ({
          ...bootstrap(cluster),
          [`clusters/${cluster}/all.yaml`]: yaml(
            flux("shoots", "./live", { postBuild: from("a") }),
            flux("settings", `./settings/${cluster}`),
          ),
          [`settings/${cluster}/a.yaml`]: yaml(settings("ConfigMap", "a", { SIZE: SMALL })),
        })),
      ),
    },
    after: { "settings/prod/a.yaml": yaml(settings("ConfigMap", "a", { SIZE: LARGE })) },
    plan: ROLL,
  },
  "a ConfigMap leaves the build, and its file stays": {
    before: { ...sizeFromMap, "root.yaml": yaml(flux("root", "./clusters")) },
    after: { "clusters/kustomization.yaml": "resources: [shoots.yaml]\n" },
    plan: ROLL,
  },
  "the same, from a build that does not prune": {
    before: { ...sizeFromMap, "root.yaml": yaml(flux("root", "./clusters", { prune: false })) },
    after: { "clusters/kustomization.yaml": "resources: [shoots.yaml]\n" },
    plan: [],
  },
  "a ConfigMap whose kustomization is gone still counts": {
    before: { ...sizeFromMap, "clusters/kustomization.yaml": "resources: [shoots.yaml, a.yaml]\n" },
    after: { "clusters/kustomization.yaml": null },
    plan: [],
  },
  "a Secret's value is unknown, so its change is unread": {
    before: { ...templated, ...map("secret", "ENC1"), ...deploys({ postBuild: from("secret") }) },
    after: map("secret", "ENC2"),
    plan: ["clusters/secret.yaml unread"],
  },
  "the same, where none of our objects uses it": {
    before: { ...plain, ...map("secret", "ENC1"), ...deploys({ postBuild: from("secret") }) },
    after: map("secret", "ENC2"),
    plan: [],
  },
  "a ConfigMap that is not here leaves the placeholder": {
    before: {},
    after: { ...templated, ...deploys({ postBuild: from("a") }) },
    plan: ["shop create"],
    notRead: 1,
    refused: [["yaml/placeholder", "live/shop.yaml", "${SIZE}"]],
  },
  "without variables, not even a default is filled": {
    before: {},
    after: { "live/shop.yaml": shoot(`\${SIZE:=${SMALL}}`), ...deploys() },
    refused: [["yaml/placeholder", "live/shop.yaml", "${SIZE"]],
  },
  ...Object.fromEntries(
    ["${OWNER}", "${X-d}", "${{ x }}"].map((text) => [
      `${text} fails the Kustomization`,
      {
        before: { ...templated, ...variable(SMALL) },
        after: { "live/shop.yaml": shoot("${SIZE}").replace("frontend", () => `a${text}`) },
        plan: ["live/shop.yaml unread"],
      },
    ]),
  ),
  "the change that sets the variable passes": {
    before: {
      "live/shop.yaml": shoot().replace("frontend", "a${SIZE}"),
      ...deploys({ postBuild: { substitute: { A: "b" } } }),
    },
    after: variable(SMALL),
    plan: [],
  },
});

const component = (size: string) => ({
  "parts/size/kustomization.yaml": yaml({
    apiVersion: "kustomize.config.k8s.io/v1alpha1",
    kind: "Component",
    patches: [patch(SIZE_PATH, size)],
  }),
});
const parentPatch = (SIZE: string) => ({
  "root.yaml": yaml(
    flux("root", "./clusters", {
      patches: [{ ...patch("/spec/postBuild/substitute/SIZE", SIZE), target: { kind: "Kustomization" } }],
    }),
  ),
});

test("builds", {
  "a patch": {
    before: { ...plain, ...deploys() },
    after: deploys({ patches: [patch(SIZE_PATH, TYPO)] }),
    plan: ROLL,
    refused: typoIn(SYNC),
  },
  "a component": {
    before: { ...plain, ...component(SMALL), ...deploys({ components: ["../parts/size"] }) },
    after: component(TYPO),
    refused: typoIn("parts/size/kustomization.yaml"),
  },
  "a prefix replaces the kustomization's own": {
    before: { ...plain, "live/kustomization.yaml": yaml({ resources: ["shop.yaml"], namePrefix: "a-" }), ...deploys() },
    after: deploys({ namePrefix: "b-" }),
    plan: ["a-shop delete", "b-shop create"],
  },
  "one Kustomization patches another": {
    before: { ...templated, ...variable(SMALL), ...parentPatch(SMALL) },
    after: { ...parentPatch(TYPO), ...variable(LARGE) },
    plan: ROLL,
    refused: typoIn("root.yaml"),
  },
  "a file that .sourceignore takes out": {
    before: { ...plain, ...deploys() },
    after: { ".sourceignore": "shop.*\n" },
    plan: ["shop delete"],
  },
  "one that a kustomization names": {
    before: { ...plain, "live/kustomization.yaml": "resources: [shop.yaml]\n", ...deploys() },
    after: { ".sourceignore": "shop.*\n" },
    plan: [".sourceignore unread"],
  },
  "a pattern brings back a file of an ignored folder": {
    before: { ...plain, ...deploys() },
    after: { ".sourceignore": "/*\n!/live/shop.yaml\n" },
    plan: [],
  },
  "a file above the repository": {
    before: { ...plain, ...deploys() },
    after: { "live/kustomization.yaml": yaml({ Resources: ["shop.yaml", "../../private.yaml"] }) },
    error: /private.yaml is outside the repository/,
  },
  "a plugin's file outside the repository": {
    before: { ...plain, ...deploys() },
    after: {
      "live/kustomization.yaml": yaml({
        resources: ["shop.yaml"],
        transformers: [
          yaml({ apiVersion: "builtin", kind: "PatchTransformer", metadata: { name: "a" }, path: "/private.yaml" }),
        ],
      }),
    },
    error: /private.yaml is outside the repository/,
  },
  "a folder that is gone": { before: { ...plain, ...deploys() }, after: { live: null }, error: /live is missing/ },
  "Flux takes over a folder that is edited at once": {
    before: plain,
    after: { "live/shop.yaml": shoot(LARGE), ...deploys() },
    plan: ROLL,
  },
  "a file joins a build": {
    before: { ...plain, "live/kustomization.yaml": "resources: []\n", ...deploys() },
    after: { "live/kustomization.yaml": "resources: [shop.yaml]\n" },
    plan: ["shop create"],
  },
  "an unrelated application that does not render": {
    before: {
      ...plain,
      "web/kustomization.yaml": "resources: [a.yaml]\n",
      "web/a.yaml": "kind: ConfigMap\n",
      "web.yaml": yaml(flux("web", "./web")),
    },
    after: { "web/a.yaml": "kind: ConfigMap\ndata: {}\n" },
    plan: [],
    notRead: 1,
  },
});

const leaves = { "live/kustomization.yaml": "resources: []\n" };
const twoClusters = { ...bootstrap("dev"), ...bootstrap("prod"), "clusters/dev/shop.yaml": shoot() };
const twoFolders = {
  "a/shop.yaml": shoot(),
  "b/README.md": "",
  "clusters/dev/all.yaml": yaml(flux("a", "./a"), flux("b", "./b")),
};
const listing = (...resources: string[]) => ({ "clusters/dev/kustomization.yaml": yaml({ resources }) });
const shopRelease = yaml(release("shop", { chart: "./charts/shoot" }, {}));
const releaseInDev = { ...bootstrap("dev"), ...chart("charts/shoot"), "clusters/dev/shop.yaml": shopRelease };

test("removals and target clusters", {
  "a release leaves the build, and its file stays": {
    before: { ...releaseInDev, ...listing("sync.yaml", "shop.yaml") },
    after: listing("sync.yaml"),
    plan: ["shop delete"],
  },
  "a release moves up into the root that deployed it through another": {
    before: {
      ...chart("charts/shoot"),
      ...listing("apps.yaml"),
      "clusters/dev/apps.yaml": yaml(flux("apps", "./apps")),
      "apps/shop.yaml": shopRelease,
    },
    after: {
      ...listing("shop.yaml"),
      "clusters/dev/apps.yaml": null,
      "apps/shop.yaml": null,
      "clusters/dev/shop.yaml": shopRelease,
    },
    plan: [],
  },
  "two clusters are renamed, and sort the other way": {
    before: {
      ...bootstrap("dev"),
      "clusters/dev/shop.yaml": shoot(),
      ...bootstrap("prod"),
      "clusters/prod/shop.yaml": shoot("m1.xlarge"),
    },
    after: {
      ...Object.fromEntries(
        ["dev", "prod"].flatMap((name) => ["sync", "shop"].map((file) => [`clusters/${name}/${file}.yaml`, null])),
      ),
      ...bootstrap("staging"),
      "clusters/staging/shop.yaml": shoot(),
      ...bootstrap("production"),
      "clusters/production/shop.yaml": shoot("m1.xlarge"),
    },
    plan: [],
  },
  "a Kustomization leaves it": {
    before: { ...bootstrap("dev"), ...twoFolders },
    after: { ".sourceignore": "all.yaml\n" },
    plan: ["shop delete"],
  },
  "a release moves to where nothing deploys it": {
    before: releaseInDev,
    after: { "clusters/dev/shop.yaml": null, "disabled/shop.yaml": shopRelease },
    plan: ["shop delete"],
  },
  "the same, from a build that does not prune": {
    before: {
      ...releaseInDev,
      "clusters/dev/sync.yaml": yaml(flux("flux-system", "./clusters/dev", { prune: false })),
    },
    after: { "clusters/dev/shop.yaml": null, "disabled/shop.yaml": shopRelease },
    plan: [],
  },
  "a Shoot moves to where nothing deploys it": {
    before: twoClusters,
    after: { "clusters/dev/shop.yaml": null, "disabled/shop.yaml": shoot() },
    plan: ["shop create", "shop delete"],
  },
  "without prune": { before: { ...plain, ...deploys({ prune: false }) }, after: leaves, plan: [] },
  "with the object's switch": {
    before: {
      ...plain,
      ...deploys({ commonMetadata: { annotations: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } } }),
    },
    after: leaves,
    plan: [],
  },
  "the Kustomization goes, and its folder stays": {
    before: { ...plain, ...deploys() },
    after: { [SYNC]: null },
    plan: ["shop delete"],
  },
  "the same, with a policy to orphan": {
    before: { ...plain, ...deploys({ deletionPolicy: "Orphan" }) },
    after: { [SYNC]: null },
    plan: [],
  },
  "from dev to prod": {
    before: twoClusters,
    after: { "clusters/dev/shop.yaml": null, "clusters/prod/shop.yaml": shoot() },
    plan: ["shop create", "shop delete"],
  },
  "to another kubeconfig": {
    before: { ...plain, ...deploys() },
    after: deploys({ kubeConfig: { secretRef: { name: "garden" } } }),
    plan: ["shop create", "shop delete"],
  },
  "within one cluster": {
    before: { ...bootstrap("dev"), ...twoFolders },
    after: { "a/shop.yaml": null, "b/shop.yaml": shoot(LARGE) },
    plan: ROLL,
  },
  "a root's file moves": {
    before: { ...plain, ...deploys() },
    after: { [SYNC]: null, "eu/shoots.yaml": deploys()[SYNC] },
    plan: [],
  },
  "a profile of another cluster does not count": {
    before: { ...twoClusters, profiles: null, "clusters/dev/profile.yaml": PROFILE },
    after: { "clusters/prod/search.yaml": shoot(SMALL, "search") },
    refused: [["openstack/profile-found", "clusters/prod/search.yaml", "name: openstack"]],
  },
  "a profile of another root that may be the same cluster does": {
    before: { "clusters/profiles.yaml": yaml(flux("profiles", "./profiles")) },
    after: { ...plain, ...deploys() },
    refused: [],
  },
});

const holds = (...deployers: object[]) => ({ "clusters/dev/all.yaml": yaml(...deployers) });
const devWith = (...deployers: object[]) => ({ ...bootstrap("dev"), ...plain, ...holds(...deployers) });
const lists = (entry: object) => ({ [CONFIG]: yaml({ version: 1, sources: [{ path: "profiles" }, entry] }) });
const RECREATED = ["shop create", "shop delete"];
const inner = { "apps/shoots.yaml": deploys()[SYNC] };

test("a deployer is deleted, and another has its objects", {
  "a Kustomization is renamed": {
    before: devWith(flux("old", "./live")),
    after: holds(flux("new", "./live", { prune: false })),
    plan: RECREATED,
    notice: /^"Kustomization flux-system\/old .* takes its objects along/,
  },
  "the same, after pruning was switched off": {
    before: devWith(flux("old", "./live", { prune: false })),
    after: { ...holds(flux("new", "./live")), "live/shop.yaml": shoot(LARGE) },
    plan: ROLL,
  },
  "the same, in a root that does not prune": {
    before: {
      ...devWith(flux("old", "./live")),
      "clusters/dev/sync.yaml": yaml(flux("flux-system", "./clusters/dev", { prune: false })),
    },
    after: holds(flux("new", "./live")),
    plan: [],
  },
  "the one above it is renamed": {
    before: { ...devWith(flux("old", "./apps")), ...inner },
    after: holds(flux("new", "./apps")),
    plan: RECREATED,
    notice: /^"Kustomization flux-system\/old /,
  },
  "the same, and only that one prunes": {
    before: { ...devWith(flux("old", "./apps")), "apps/shoots.yaml": deploys({ prune: false })[SYNC] },
    after: holds(flux("new", "./apps")),
    plan: [],
  },
  "its Shoot goes to a sibling": {
    before: { ...bootstrap("dev"), ...twoFolders },
    after: { ...holds(flux("b", "./b")), a: null, "b/shop.yaml": shoot() },
    plan: RECREATED,
  },
  "its Shoot goes up into the root": {
    before: devWith(flux("old", "./live")),
    after: { "clusters/dev/all.yaml": null, live: null, "clusters/dev/shop.yaml": shoot() },
    plan: [],
  },
  "a rename behind listed sources": {
    before: { ...devWith(flux("old", "./live")), ...lists({ path: "live" }) },
    after: holds(flux("new", "./live")),
    plan: ["clusters/dev/all.yaml unread"],
  },
  "the same, if it does not prune": {
    before: { ...devWith(flux("old", "./live", { prune: false })), ...lists({ path: "live" }) },
    after: holds(flux("new", "./live")),
    plan: [],
  },
  "the same, if the list follows Flux": {
    before: { ...devWith(flux("old", "./live")), ...lists({ flux: "clusters/dev" }) },
    after: holds(flux("new", "./live")),
    plan: RECREATED,
  },
  "the same, if the list follows only what is below it": {
    before: { ...devWith(flux("old", "./apps")), ...inner, ...lists({ flux: "apps" }) },
    after: holds(flux("new", "./apps")),
    plan: ["clusters/dev/all.yaml unread"],
  },
  "a release is renamed": {
    before: releaseInDev,
    after: { "clusters/dev/shop.yaml": yaml(release("store", { chart: "./charts/shoot" }, {})) },
    plan: RECREATED,
  },
  "a release gives way to its output": {
    before: releaseInDev,
    after: { "clusters/dev/shop.yaml": shoot(), charts: null },
    plan: RECREATED,
  },
});

const leftOut = { ...bootstrap("dev"), ...plain, "clusters/dev/shoots.yaml": deploys()[SYNC], ...listing("sync.yaml") };
const enabled = listing("sync.yaml", "shoots.yaml");

test("a Kustomization joins a build", {
  "its objects are new": { before: leftOut, after: enabled, plan: ["shop create"], notice: /applied by hand before/ },
  "an edit may replace machines": {
    before: leftOut,
    after: { ...enabled, "live/shop.yaml": shoot(LARGE) },
    plan: ROLL,
  },
  "it takes over from one that does not prune": {
    before: {
      ...leftOut,
      ...listing("sync.yaml", "old.yaml"),
      "clusters/dev/old.yaml": yaml(flux("old", "./old", { prune: false })),
      "old/shop.yaml": shoot(LARGE),
    },
    after: enabled,
    plan: ROLL,
  },
  "it gets a kubeconfig at once": {
    before: leftOut,
    after: { ...enabled, "clusters/dev/shoots.yaml": deploys({ kubeConfig: { secretRef: { name: "a" } } })[SYNC] },
    plan: ["shop create", "shop delete"],
  },
  "its file comes from a folder that may be another cluster's": {
    before: { ...bootstrap("dev"), ...plain, ...deploys() },
    after: { [SYNC]: null, "clusters/dev/shoots.yaml": deploys()[SYNC] },
    plan: ["shop create", "shop delete"],
    notice: /whether it was ever applied/,
  },
});

const [INSTANCE, BOOTSTRAP] = ["clusters/dev/flux.yaml", "clusters/dev/sync.yaml"];
const instance = (sync: object = {}, patches: object[] = [], annotations: object = {}) =>
  yaml({
    apiVersion: "fluxcd.controlplane.io/v1",
    kind: "FluxInstance",
    metadata: { namespace: "flux-system", name: "flux", annotations },
    spec: {
      sync: { kind: "GitRepository", url: REMOTE, ref: "refs/heads/main", path: "clusters/dev", ...sync },
      kustomize: { patches },
    },
  });
const inDev = { ...plain, "clusters/dev/shoots.yaml": deploys()[SYNC] };
const bootstrapped = { ...inDev, ...bootstrap("dev") };
const rootPatch = (op: string, SIZE: string) => ({
  target: { kind: "Kustomization" },
  patch: yaml([{ op, path: "/spec/postBuild", value: { substitute: { SIZE } } }]),
});

test("Flux Operator", {
  "the bootstrap goes after the operator took over": {
    before: { ...bootstrapped, [INSTANCE]: instance() },
    after: { [BOOTSTRAP]: null },
    plan: [],
  },
  "it goes as the instance comes": {
    before: bootstrapped,
    after: { [BOOTSTRAP]: null, [INSTANCE]: instance() },
    plan: [`${BOOTSTRAP} unread`],
  },
  "it goes while the instance is switched off": {
    before: { ...bootstrapped, [INSTANCE]: instance({}, [], { "fluxcd.controlplane.io/reconcile": "disabled" }) },
    after: { [BOOTSTRAP]: null },
    plan: [`${BOOTSTRAP} unread`],
  },
  "it leaves an overlay, and there is no instance": {
    before: { ...bootstrapped, ...listing("sync.yaml", "shoots.yaml") },
    after: { [BOOTSTRAP]: null, ...listing("shoots.yaml") },
    plan: ["shop delete"],
    notice: /Flux Operator/,
  },
  "the instance has another path than the bootstrap": {
    before: bootstrapped,
    after: { [INSTANCE]: instance({ path: "profiles" }) },
    plan: [`${INSTANCE} unread`],
  },
  "its patches overrule the bootstrap": {
    before: {
      "clusters/dev/shop.yaml": shoot("${SIZE}"),
      [BOOTSTRAP]: yaml(flux("flux-system", "./clusters/dev", { postBuild: { substitute: { SIZE: SMALL } } })),
    },
    after: { [INSTANCE]: instance({}, [rootPatch("add", TYPO)]) },
    plan: ROLL,
    refused: typoIn(INSTANCE),
  },
  "a patch does not apply": {
    before: { ...inDev, [INSTANCE]: instance() },
    after: { [INSTANCE]: instance({}, [rootPatch("test", SMALL)]) },
    plan: [`${INSTANCE} unread`],
  },
  "its path changes": {
    before: { ...inDev, [INSTANCE]: instance() },
    after: { [INSTANCE]: instance({ path: "profiles" }) },
    plan: ["shop delete"],
  },
  "a Kustomization below its path deploys it": {
    before: {
      ...inDev,
      ...listing("shoots.yaml", "infra.yaml"),
      "clusters/dev/infra.yaml": yaml(flux("infra", "./infra", { postBuild: { substitute: { NAME: "dev" } } })),
      "infra/flux.yaml": instance({ path: "clusters/${NAME}" }),
    },
    after: { "live/shop.yaml": shoot(LARGE) },
    plan: ROLL,
  },
  "it is for another repository's cluster": {
    before: plain,
    after: { [INSTANCE]: instance({ url: "https://git.example.com/other.git", path: "tenants" }) },
    plan: [],
  },
});

const [ORIGIN, FORK] = ["clusters/dev/origin.yaml", "https://git.example.com/fork.git"];
const syncedFrom = (url: string, more: object = {}) => ({
  [ORIGIN]: yaml(fluxSource("GitRepository", "flux-system", { url, ...more })),
});

test("the URL of the root's repository", {
  "it becomes another repository's": {
    before: { ...bootstrapped, ...syncedFrom(REMOTE) },
    after: syncedFrom(FORK),
    plan: [`${ORIGIN} unread`],
  },
  "the same, for several Kustomizations without a root": {
    before: {
      ...inDev,
      "more/cart.yaml": shoot(SMALL, "cart"),
      "clusters/dev/more.yaml": yaml(flux("more", "./more")),
      ...syncedFrom(REMOTE),
    },
    after: syncedFrom(FORK),
    plan: [`${ORIGIN} unread`],
  },
  "the same, behind listed sources": {
    before: { ...bootstrapped, ...syncedFrom(REMOTE), ...lists({ path: "live" }) },
    after: syncedFrom(FORK),
    plan: [`${ORIGIN} unread`],
  },
  "the same, in a FluxInstance": {
    before: { ...inDev, [INSTANCE]: instance() },
    after: { [INSTANCE]: instance({ url: FORK }) },
    plan: [`${INSTANCE} unread`],
  },
  "a new FluxInstance has another URL than the bootstrap": {
    before: { ...bootstrapped, ...syncedFrom(REMOTE) },
    after: { [INSTANCE]: instance({ url: FORK }) },
    plan: [`${INSTANCE} unread`],
  },
  "it becomes this repository's": {
    before: { ...bootstrapped, ...syncedFrom(FORK) },
    after: syncedFrom(REMOTE),
    plan: [],
  },
  "a mirror is reached by SSH from now on": {
    before: { ...bootstrapped, ...syncedFrom(FORK) },
    after: syncedFrom("ssh://git@git.example.com/fork", { interval: "5m" }),
    plan: [],
  },
  "its cluster has none of our objects": {
    before: { ...plain, ...bootstrap("dev"), ...syncedFrom(REMOTE) },
    after: syncedFrom(FORK),
    plan: [],
  },
});

const RELEASE = "releases/shop.yaml";
const released = (spec: object, chartSpec: object = {}) => ({
  [RELEASE]: yaml(release("shop", { chart: "./charts/shoot", ...chartSpec }, spec)),
});
const valuesMap = (data: object, kind: "ConfigMap" | "Secret" = "ConfigMap") => ({
  "releases/values.yaml": yaml(settings(kind, "values", data, "garden-dev")),
});
const valuesFrom = (more: object = {}) => released({ valuesFrom: [{ kind: "ConfigMap", name: "values", ...more }] });
const local = chart("charts/shoot");

test("HelmReleases", {
  "values files take the place of the chart's": {
    before: {
      ...local,
      ...released({}, { valuesFiles: ["teams/shop.yaml"] }),
      "teams/shop.yaml": `name: shop\nsize: ${SMALL}\n`,
    },
    after: { "teams/shop.yaml": `name: shop\nsize: ${TYPO}\n`, "charts/shoot/values.yaml": "[" },
    refused: typoIn("teams/shop.yaml"),
  },
  "a ConfigMap's values": {
    before: { ...local, ...valuesFrom(), ...valuesMap({ "values.yaml": "name: shop\n" }) },
    after: valuesMap({ "values.yaml": `name: shop\nsize: ${TYPO}\n` }),
    refused: typoIn("releases/values.yaml"),
  },
  "one value at a path": {
    before: { ...local, ...valuesFrom({ valuesKey: "a", targetPath: "size" }), ...valuesMap({ a: SMALL }) },
    after: valuesMap({ a: TYPO }),
    refused: typoIn("releases/values.yaml"),
  },
  "a Secret's values": {
    before: { ...local, ...valuesFrom({ kind: "Secret" }), ...valuesMap({ "values.yaml": "ENC1" }, "Secret") },
    after: valuesMap({ "values.yaml": "ENC2" }, "Secret"),
    plan: ["releases/values.yaml unread"],
  },
  "a post-renderer": {
    before: { ...local, ...released({}) },
    after: released({ postRenderers: [{ kustomize: { patches: [patch(SIZE_PATH, TYPO)] } }] }),
    plan: ROLL,
    refused: typoIn(RELEASE),
  },
  "a chart that .sourceignore takes out": {
    before: { ...local, ...released({}) },
    after: { ".sourceignore": "/charts/\n" },
    plan: [".sourceignore unread"],
  },
  "the release goes, and its chart stays": {
    before: { ...local, ...released({}) },
    after: { releases: null },
    plan: ["shop delete"],
  },
  "an overlay patches the release": {
    before: {
      ...local,
      ...released({ values: { size: SMALL } }),
      "releases/kustomization.yaml": "resources: [shop.yaml]\n",
    },
    after: {
      "prod/kustomization.yaml": yaml({
        resources: ["../releases"],
        patches: [{ ...patch("/spec/values/size", TYPO), target: { kind: "HelmRelease" } }],
      }),
    },
    refused: typoIn("prod/kustomization.yaml"),
  },
});

const foreign = (version: string, name = "platform", namespace = "tools", values: object = {}) => ({
  [RELEASE]: yaml(
    release(
      name,
      { chart: "platform", version, sourceRef: { kind: "HelmRepository", name: "charts" } },
      { values },
      namespace,
    ),
  ),
});
const UNREAD = [`${RELEASE} unread`];
const repository = (url: string, tag: string) => ({
  "clusters/source.yaml": yaml(fluxSource("GitRepository", "fleet", { url, ref: { tag } })),
});
const fromFleet = (SIZE: string) =>
  deploys({ sourceRef: { kind: "GitRepository", name: "fleet" }, postBuild: { substitute: { SIZE } } });
const entry = (more: object) => ({ [CONFIG]: yaml({ version: 1, sources: [{ flux: ".", ...more }] }) });
const remoteBase = (tag: string, namespace: string) => ({
  "team/kustomization.yaml": yaml({ namespace, resources: [`https://git.example.com/base.git?ref=${tag}`] }),
});

test("other repositories", {
  "no sign": {
    before: foreign("1", "troubleshooter", "tools", { seccompProfile: "a" }),
    after: foreign("2", "troubleshooter", "tools", { seccompProfile: "a" }),
    plan: [],
    notRead: 1,
  },
  "a project's namespace": {
    before: foreign("1", "a", "garden-a"),
    after: foreign("2", "a", "garden-a"),
    plan: UNREAD,
  },
  "a namespace with our objects": {
    before: { "a.yaml": shoot().replace("garden-dev", "tools"), ...foreign("1") },
    after: foreign("2"),
    plan: UNREAD,
  },
  "its values": { before: foreign("1", "a", "tools", { cloudProfile: "a" }), after: foreign("2", "a"), plan: UNREAD },
  "it is removed": { before: foreign("1", "shoots"), after: { releases: null }, plan: UNREAD },
  "it is not touched": { before: foreign("1", "shoots"), after: { "README.md": "" }, plan: [], notRead: 1 },
  "the config file marks it": {
    before: { ...foreign("1"), ...entry({ watch: ["plat*"] }) },
    after: foreign("2"),
    plan: UNREAD,
  },
  "the config file has a copy": {
    before: { ...chart("vendor/platform"), ...foreign("1"), ...entry({ charts: { platform: "vendor/platform" } }) },
    after: foreign("1", "platform", "tools", { size: LARGE }),
    plan: ROLL,
  },
  "a remote's URL in its SSH form": {
    before: { ...templated, ...repository(REMOTE.replace("https://", "ssh://git@"), "v1"), ...fromFleet(SMALL) },
    after: fromFleet(LARGE),
    plan: ROLL,
  },
  "another URL's tag": {
    before: { ...repository("https://git.example.com/other.git", "v1"), ...fromFleet(SMALL) },
    after: repository("https://git.example.com/other.git", "v2"),
    plan: ["clusters/source.yaml unread"],
  },
  "a remote base with a sign": {
    before: remoteBase("v1", "garden-a"),
    after: remoteBase("v2", "garden-a"),
    plan: ["team/kustomization.yaml unread"],
  },
  "a remote base without one": {
    before: remoteBase("v1", "web"),
    after: remoteBase("v2", "web"),
    plan: [],
    notRead: 1,
  },
});

const copyOf = (SIZE: string) => lists({ path: "live", substitute: { SIZE } });
const copied = copyOf(SMALL);
const copiedMap = { ...sizeFromMap, ...copyOf(LARGE), "root.yaml": yaml(flux("root", "./clusters")) };
const withoutMap = { "clusters/kustomization.yaml": "resources: [shoots.yaml]\n" };

test("listed sources beside Flux", {
  "an old copy of a variable": {
    before: { ...templated, ...variable(SMALL), ...copied },
    after: variable(LARGE),
    plan: [`${SYNC} unread`],
  },
  "a ConfigMap leaves the build": { before: copiedMap, after: withoutMap, plan: ["clusters/a.yaml unread"] },
  "the same, and the copy follows": { before: copiedMap, after: { ...withoutMap, ...copied }, plan: ROLL },
  "the same, from a build that does not prune": {
    before: { ...copiedMap, "root.yaml": yaml(flux("root", "./clusters", { prune: false })) },
    after: withoutMap,
    plan: [],
  },
  "a variable leaves its ConfigMap": {
    before: copiedMap,
    after: { "clusters/a.yaml": yaml(settings("ConfigMap", "a", { OTHER: "b" })) },
    plan: ["clusters/a.yaml unread"],
  },
  "the Kustomization leaves the build": {
    before: copiedMap,
    after: { "clusters/kustomization.yaml": "resources: [a.yaml]\n" },
    plan: ["live/shop.yaml unread"],
  },
  "Flux starts to ignore a listed file": {
    before: copiedMap,
    after: { ".sourceignore": "shop.yaml\n" },
    plan: ["live/shop.yaml unread"],
  },
  "a setting that changes no object": {
    before: { ...templated, ...variable(SMALL), ...copied },
    after: deploys({ interval: "1m", postBuild: { substitute: { SIZE: SMALL } } }),
    plan: [],
  },
  "a listed overlay shares its base with one that is not": {
    before: {
      ...plain,
      "live/kustomization.yaml": "resources: [shop.yaml]\n",
      "dev/kustomization.yaml": yaml({ resources: ["../live"], patches: [patch(SIZE_PATH, SMALL)] }),
      "prod/kustomization.yaml": "resources: [../live]\n",
      [CONFIG]: yaml({ version: 1, sources: [{ path: "profiles" }, { kustomize: "dev" }] }),
    },
    after: { "live/shop.yaml": shoot(LARGE) },
    plan: ["live/shop.yaml unread"],
  },
  "the list goes, with a roll at once": {
    before: { ...templated, ...variable(SMALL), ...copied },
    after: { [CONFIG]: null, ...variable(LARGE) },
    plan: ROLL,
  },
});
