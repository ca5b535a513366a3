// A Flux HelmRelease, as helm-controller renders it.
import { join } from "node:path";
import { childOf, isList, stringAt } from "../../engine/json.js";
import { annotationOf } from "../../engine/kube-object.js";
import { helmBuild, type Values } from "../helm/build.js";
import { CHART_FILE } from "../helm/chart.js";
import { locatedAt, locatedItems, locatedWith, placedAt, type Located } from "../located.js";
import type { Build, Deployment } from "../source.js";
import { isUnder } from "../tree.js";
import {
  buildThatLacks,
  nameInRepository,
  specText,
  unreadablePart,
  type DeployedPart,
  type Deployer,
  type FollowSetting,
} from "./deployer.js";
import { UNKNOWN_VALUES } from "./flux-variables.js";
import { kubeConfigOf, referredBy, refersHere, withCommonMetadata, withoutTiming } from "./flux.js";
import { withIgnoredInputs } from "./source-ignore.js";

interface ReleaseValues {
  readonly known: Values[];
  /** The values of Secrets, and the references to what the repository does not have. */
  readonly unknown: Located[];
}

/** Flux reads the text as `--set` does, and takes it as a string if it is in quotes. */
function valueAtPath(key: string, text: Located, isLiteral: boolean): Values {
  const written = String(text.value);
  if (isLiteral) return { key, text: placedAt(text, written.replace(/[\\,[\]{}]/g, "\\$&")), isString: true };
  const quoted = /^(["'])(.*)\1$/s.exec(written)?.[2];
  return { key, text: placedAt(text, quoted ?? written), isString: quoted !== undefined };
}

function valuesOf(deployer: Deployer, setting: FollowSetting): ReleaseValues {
  const values: ReleaseValues = { known: [], unknown: [] };
  for (const reference of locatedItems(deployer, "spec", "valuesFrom")) {
    const object = referredBy(reference, deployer, setting);
    const [key = "values.yaml", targetPath] = ["valuesKey", "targetPath"].map((field) =>
      stringAt(reference.value, [field]),
    );
    const text =
      object &&
      ["data", "stringData"].map((field) => locatedAt(object, field, key)).find(({ value }) => value !== undefined);
    if (!text || childOf(reference.value, "kind") === "Secret") values.unknown.push(reference, ...(text ? [text] : []));
    else
      values.known.push(
        targetPath ? valueAtPath(targetPath, text, childOf(reference.value, "literal") === true) : { inline: text },
      );
  }
  const inline = locatedAt(deployer, "spec", "values");
  if (inline.value) values.known.push({ inline });
  return values;
}

/** That of `chart`, or of the HelmChart or OCIRepository that `chartRef` names. */
function chartSpecOf(deployer: Deployer, setting: FollowSetting): Located {
  const named = referredBy(locatedAt(deployer, "spec", "chartRef"), deployer, setting);
  return withoutTiming(locatedAt(named ?? locatedAt(deployer, "spec", "chart"), "spec"));
}

/** The values files of a chart of this repository start at the root, and those of a `copy` in the chart. */
function buildOf(
  chartSpec: Located,
  copy: string | undefined,
  values: Values[],
  deployer: Deployer,
  setting: FollowSetting,
): Build {
  const { tree } = setting;
  const path = stringAt(chartSpec.value, ["chart"]) ?? "";
  const chart = copy ?? nameInRepository(path, setting);
  if (chart === undefined || tree.typeOf(chart) !== "folder") return buildThatLacks(path, chart, setting);
  const files: { file: string }[] = [];
  for (const { value } of locatedItems(chartSpec, "valuesFiles")) {
    const file = copy ? tree.nameFrom(copy, String(value)) : nameInRepository(String(value), setting);
    if (file === undefined) return buildThatLacks(String(value), file, setting);
    if (tree.typeOf(file) || childOf(chartSpec.value, "ignoreMissingValuesFiles") !== true) files.push({ file });
  }
  const namespace = specText(deployer, "targetNamespace");
  const patches = locatedItems(deployer, "spec", "postRenderers").map((each) =>
    locatedAt(each, "kustomize", "patches"),
  );
  const release = {
    chart,
    name:
      specText(deployer, "releaseName") ?? (namespace ? `${namespace}-${deployer.name}` : deployer.name).slice(0, 53),
    namespace: namespace ?? deployer.namespace,
    values: [...files, ...values],
    replacesDefaults: files.length > 0,
    patches: patches.filter(({ value }) => isList(value)),
  };
  const build = withCommonMetadata(helmBuild(release, setting), deployer);
  if (copy) return build;
  // A chart renders without most of its files, such as its README and its tests.
  const templates = [...build.inputs].filter(
    (name) =>
      isUnder(join(chart, "templates"), name) &&
      /\.(?:ya?ml|tpl)$/.test(name) &&
      setting.kinds.named.test(tree.text(name)?.text ?? ""),
  );
  const needed = [join(chart, CHART_FILE), ...templates, ...files.map(({ file }) => file)];
  return withIgnoredInputs(build, needed, locatedAt(chartSpec, "sourceRef"), deployer, setting);
}

export function helmRelease(deployer: Deployer, setting: FollowSetting): DeployedPart[] {
  const [chartSpec, { known, unknown }] = [chartSpecOf(deployer, setting), valuesOf(deployer, setting)];
  const [path, reference] = [stringAt(chartSpec.value, ["chart"]), locatedAt(chartSpec, "sourceRef")];
  const namespace = specText(deployer, "targetNamespace") ?? deployer.namespace;
  const cluster = kubeConfigOf(deployer);
  const isHere = path !== undefined && refersHere(reference, path, deployer, setting);
  const chartName = path ?? stringAt(chartSpec.value, ["url"])?.split("/").at(-1);
  const copy = isHere ? undefined : setting.copyOfChart(chartName);
  if (!isHere && copy === undefined) {
    const spec = withoutTiming(locatedAt(deployer, "spec"));
    const texts = known.flatMap((each) => ("inline" in each ? each.inline : "text" in each ? each.text : []));
    const repository = referredBy(reference, deployer, setting) ?? reference;
    const parts = [spec, chartSpec, withoutTiming(locatedAt(repository, "spec")), ...texts, ...unknown];
    const description = { path, namespace, names: [chartName], values: [spec, ...texts].map(({ value }) => value) };
    return [
      {
        ...unreadablePart(deployer, { ...description, origin: "another repository's chart", parts }, setting),
        cluster,
      },
    ];
  }
  const deployment: Deployment = {
    by: deployer,
    appliedBy: "helm",
    // Helm uninstalls whatever the release had.
    heirs: "none",
    deletes: (object) => annotationOf(object, "helm.sh/resource-policy") !== "keep",
  };
  const about = locatedWith(unknown, deployer);
  const build = buildOf(chartSpec, copy, known, deployer, setting);
  const doubtsAbout: DeployedPart["doubtsAbout"] = (ours) => [
    {
      about,
      reason: UNKNOWN_VALUES,
      sign: unknown.length > 0 && (ours.length > 0 || !!build.mentions?.(setting.kinds.named)),
      type: "edit",
    },
  ];
  return [{ deployer, path, cluster, namespace, deployment, unknownValues: about, doubtsAbout, build }];
}
