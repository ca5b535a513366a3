import { join } from "node:path";
import { lazy } from "../../engine/memoize.js";
import { Source } from "../../input/source.js";
import { patched } from "../kustomize/patched.js";
import { locatedWith, merged, placedAt, type Located } from "../located.js";
import { digestOf } from "../render.js";
import { DOCUMENT_START, readRendered, type RenderedDocument } from "../rendered.js";
import { signOf } from "../sign.js";
import type { Build, Doubt, TreeSetting } from "../source.js";
import { shownName, type Tree } from "../tree.js";
import { CHART_FILE, ChartInputs, STAGED_CHART } from "./chart.js";
import { indexValues, positionInChart } from "./origin.js";

const NOT_DOWNLOADED = 'a dependency of this chart has not been downloaded; run "helm dependency build" first';

/** A values file by its name; a map, or its YAML as a string; or one value, as for `--set`. */
export type Values =
  | { readonly file: string }
  | { readonly inline: Located }
  | { readonly key: string; readonly text: Located; readonly isString: boolean };

export interface Release {
  readonly chart: string;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
  /** Later ones win, and single values win over all others. */
  readonly values: readonly Values[];
  /** Whether the values files take the place of the chart's own. */
  readonly replacesDefaults?: boolean;
  /** Lists of kustomize patches, which are applied to the output one after the other. */
  readonly patches?: readonly Located[];
}

/** Stages the values, and gives their argument for a stage in some folder. */
function argumentFor(values: Values, index: number, inputs: ChartInputs, tree: Tree): (folder: string) => string {
  if ("key" in values) {
    return () => `--set${values.isString ? "-string" : ""}=${values.key}=${String(values.text.value)}`;
  }
  // A file keeps its path, which Helm's errors show.
  const staged = "file" in values ? tree.fromRoot(values.file) : `.values-${index}.yaml`;
  if ("file" in values) inputs.add(values.file, staged);
  else {
    const { value } = values.inline;
    inputs.stage.set(staged, typeof value === "string" ? value : JSON.stringify(value));
  }
  // Helm reads this flag as CSV, so a comma in the path needs the quotes.
  return (folder) => `--values="${join(folder, staged).replaceAll('"', '""')}"`;
}

function layersOf(values: Values, tree: Tree): Located[] {
  if ("file" in values) return tree.documents(values.file);
  if ("inline" in values)
    return typeof values.inline.value === "string" ? tree.documentsIn(values.inline) : [values.inline];
  const nest = (inner: Located, key: string): Located => locatedWith(new Map([[key, inner]]), inner);
  return [values.key.split(".").reduceRight(nest, values.text)];
}

function helmDocuments(output: string, release: Release, inputs: ChartInputs, tree: Tree): RenderedDocument[] {
  const defaults = release.replacesDefaults ? [] : [{ file: join(release.chart, "values.yaml") }];
  const values = lazy(() => indexValues([...defaults, ...release.values].flatMap((each) => layersOf(each, tree))));
  let template: Source | undefined;
  return output.split(DOCUMENT_START).map((text) => {
    // The comment starts with the chart's name. A packed subchart has no file to point at.
    const path = /^# Source: [^/\n]+\/(.+)/.exec(text)?.[1];
    if (path) template = tree.text(inputs.origins.get(`${STAGED_CHART}/${path}`) ?? "");
    const source = template ?? new Source(shownName(join(release.chart, CHART_FILE)), "");
    return { text, file: source.file, positionOf: (object, at) => positionInChart(source, values(), object, at) };
  });
}

/** A chart that only wraps another repository's chart is treated as that one. */
function remoteDoubts({ chart, name, namespace, values }: Release, inputs: ChartInputs, tree: Tree): Doubt[] {
  const layers = [{ file: join(chart, "values.yaml") }, ...values].flatMap((each) => layersOf(each, tree));
  return inputs.remoteDependencies.map((dependency) => {
    const all = layers.reduce(merged, placedAt(dependency, {}));
    return {
      about: locatedWith([dependency, all], dependency),
      reason: NOT_DOWNLOADED,
      sign: signOf({ namespace, names: [name, dependency.value], values: all.value }),
    };
  });
}

export function helmBuild(release: Release, setting: TreeSetting): Build {
  const { tree, renderer } = setting;
  const { chart, name = "release-name", namespace = setting.namespace ?? "default", patches = [] } = release;
  const inputs = new ChartInputs(chart, tree);
  if (release.replacesDefaults) inputs.stage.delete(`${STAGED_CHART}/values.yaml`);
  const flags = release.values.map((values, index) => argumentFor(values, index, inputs, tree));
  const args = (folder: string): string[] => [
    `--namespace=${namespace}`,
    ...flags.map((flag) => flag(folder)),
    "--",
    name,
    join(folder, STAGED_CHART),
  ];
  return {
    inputs: inputs.names,
    lacks:
      inputs.lacks ??
      (inputs.remoteDependencies.length > 0 && inputs.mentions(setting.kinds.named) ? NOT_DOWNLOADED : undefined),
    doubts: remoteDoubts(release, inputs, tree),
    mentions: inputs.mentions,
    digest: () => digestOf([...args(""), ...patches.map(({ value }) => JSON.stringify(value))], inputs.stage),
    async read(filler) {
      let documents = helmDocuments(await renderer.run("helm", args, inputs.stage), release, inputs, tree);
      for (const list of patches) documents = await patched(documents, list, setting);
      return readRendered(documents, filler);
    },
  };
}
