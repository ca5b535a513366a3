// An ESLint rule that keeps each folder of src/ to the imports listed here.
import { dirname, join, relative, resolve, sep } from "node:path";

const SOURCE = join(import.meta.dirname, "../src");

const FOR_PROVIDERS = [
  "schema/",
  "plan/",
  "change/apply/",
  "change/transitions",
  "providers/provider",
  "upgrade/upgrader",
];
const SHARED_BY_PROVIDERS = ["providers/gardener/", "providers/cluster-api/", "providers/formats/"];

/** What the files under each path may import, beside that path and the engine. The first match counts. */
const LAYERS = {
  "engine/": [],
  "http/": [],
  "process/": [],
  "schema/": [],
  "go-template/": [],
  "config/": ["schema/", "process/", "repository/entry", "repository/git"],
  "input/": [],
  "repository/": ["input/", "go-template/index"],
  "kubernetes/": ["http/", "process/"],
  "inventory/": ["kubernetes/", "http/"],
  "change/": ["input/", "repository/", "config/", "inventory/object-store", "kubernetes/"],
  "plan/": ["change/"],
  "providers/index": ["providers/"],
  "providers/cluster-api/": [
    ...FOR_PROVIDERS,
    ...SHARED_BY_PROVIDERS,
    "go-template/index",
    "input/documents",
    "input/text-error",
  ],
  "providers/*/": [...FOR_PROVIDERS, ...SHARED_BY_PROVIDERS],
  "providers/": FOR_PROVIDERS,
  "edit/": ["change/change", "input/", "process/", "repository/"],
  "report/": ["input/", "change/change", "edit/", "plan/", "upgrade/outcome", "reconcile/action", "reconcile/errors"],
  "lint/": ["change/", "edit/", "input/", "plan/", "report/report", "report/findings/fixed"],
  "upgrade/": ["change/", "edit/", "input/", "plan/", "report/report", "repository/"],
  "check/": ["change/", "lint/", "plan/", "report/"],
  "init/": [],
  "action/": [],
  "audit/": ["inventory/", "kubernetes/", "report/report"],
  "webhook/": ["inventory/", "kubernetes/", "http/"],
  "reconcile/": ["providers/", "process/", "kubernetes/", "http/", "change/", "input/"],
  "library/": ["config/", "change/apply/", "inventory/object-store", "providers/index", "providers/opt-in", "webhook/"],
  "cli/": [
    ...[
      "audit/",
      "change/",
      "check/",
      "config/",
      "edit/",
      "http/",
      "init/",
      "input/",
      "inventory/",
      "kubernetes/",
      "lint/",
      "plan/",
      "report/",
      "repository/",
      "upgrade/",
      "webhook/",
    ],
    // The commands see the lists of providers and clouds, and never one of their entries.
    ...["providers/index", "providers/opt-in", "providers/provider", "reconcile/*.js"],
    "library/own-rules",
  ],
  "index.ts": ["library/", "providers/"],
};

/** `*` stands for one name. Gives the start of the path that matched. */
const match = (pattern, path) => new RegExp(`^${pattern.replace("*", "[^/]+")}`).exec(path)?.[0];

const inSource = (file) => relative(SOURCE, file).replaceAll(sep, "/");

export const layers = {
  create(context) {
    const file = inSource(context.filename);
    const layer = Object.keys(LAYERS).find((pattern) => match(pattern, file));
    if (!layer)
      return { Program: (node) => context.report({ node, message: "add this folder to scripts/eslint-layers.js" }) };
    const own = match(layer, file);
    const check = ({ source }) => {
      if (!String(source?.value).startsWith(".")) return;
      const target = inSource(resolve(dirname(context.filename), source.value));
      if ([own, "engine/", ...LAYERS[layer]].some((pattern) => match(pattern, target))) return;
      context.report({ node: source, message: `src/${own} may not import src/${target}` });
    };
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
