// An Argo CD Application, as its repository server renders it.
import { join, relative } from "node:path";
import picomatch from "picomatch";
import { childOf, listAt, stringAt, valueAt } from "../../engine/json.js";
import { annotationOf, type KubeObject } from "../../engine/kube-object.js";
import { isManifestName } from "../../input/files.js";
import { filesBuild } from "../files-build.js";
import { helmBuild, type Values } from "../helm/build.js";
import { CHART_FILE } from "../helm/chart.js";
import { kustomizeBuild } from "../kustomize/build.js";
import { Kustomization } from "../kustomize/kustomization.js";
import { locatedAt, locatedItems, locatedWith, merged, placedAt, type Located } from "../located.js";
import type { Build } from "../source.js";
import { shownName } from "../tree.js";
import {
  buildThatLacks,
  isThisRepository,
  nameInRepository,
  specText,
  unreadablePart,
  type DeployedPart,
  type Deployer,
  type FollowSetting,
} from "./deployer.js";

const RESOURCES_FINALIZER = "resources-finalizer.argocd.argoproj.io";

const OWN_CLUSTER = /^(?:in-cluster|https:\/\/kubernetes\.default\.svc)/;

function sourcesOf(application: Located): Located[] {
  const several = locatedItems(application, "spec", "sources");
  return several.length > 0 ? several : [locatedAt(application, "spec", "source")];
}

/** Null for a file of another repository, and undefined for one outside this one. `$name/…` is in the source with that `ref`. */
function valuesFileAt(
  path: string,
  folder: string | undefined,
  deployer: Deployer,
  setting: FollowSetting,
): string | null | undefined {
  const [, ref, rest = ""] = /^\$([^/]+)\/(.*)$/s.exec(path) ?? [];
  const referred = sourcesOf(deployer).find(({ value }) => ref !== undefined && childOf(value, "ref") === ref);
  if (referred)
    return isThisRepository(stringAt(referred.value, ["repoURL"]), setting) ? nameInRepository(rest, setting) : null;
  if (folder === undefined || path.includes("://")) return null;
  return path.startsWith("/") ? nameInRepository(path, setting) : setting.tree.nameFrom(folder, path);
}

/** Undefined if one of its values files is in another repository. */
function chartBuild(chart: string, helm: Located, deployer: Deployer, setting: FollowSetting): Build | undefined {
  const { tree } = setting;
  const values: Values[] = [];
  for (const { value } of locatedItems(helm, "valueFiles")) {
    const file = valuesFileAt(String(value), chart, deployer, setting);
    if (file === null) return undefined;
    if (file === undefined) return buildThatLacks(String(value), file, setting);
    const isMatch = file.includes("*") && picomatch(tree.fromRoot(file));
    const files = isMatch
      ? tree
          .listing()
          .files.filter((each) => isMatch(tree.fromRoot(each)))
          .sort()
      : [file];
    const mayBeMissing = childOf(helm.value, "ignoreMissingValueFiles") === true;
    values.push(...files.filter((each) => !mayBeMissing || tree.typeOf(each)).map((each) => ({ file: each })));
  }
  const inline = [locatedAt(helm, "valuesObject"), locatedAt(helm, "values")].find(({ value }) => value);
  if (inline) values.push({ inline });
  for (const parameter of locatedItems(helm, "parameters")) {
    const [key, text] = [stringAt(parameter.value, ["name"]) ?? "", locatedAt(parameter, "value")];
    const written = typeof text.value === "string" ? text.value : JSON.stringify(text.value ?? "");
    // Argo CD escapes commas, unless the value is a list in braces.
    const escaped = /^\{.*\}$/s.test(written) ? written : written.replace(/(?<!\\),/g, "\\,");
    values.push({ key, text: placedAt(text, escaped), isString: childOf(parameter.value, "forceString") === true });
  }
  if (locatedItems(helm, "fileParameters").length > 0) return undefined;
  const namespace = stringAt(helm.value, ["namespace"]) ?? specText(deployer, "destination", "namespace");
  return helmBuild({ chart, name: stringAt(helm.value, ["releaseName"]) ?? deployer.name, namespace, values }, setting);
}

/** Undefined if it has Jsonnet files. */
function folderBuild(folder: string, directory: unknown, setting: FollowSetting): Build | undefined {
  const { tree } = setting;
  const isMatch = (field: string, name: string): boolean | undefined => {
    const glob = stringAt(directory, [field]);
    return glob ? picomatch.isMatch(relative(folder, name), glob, { bash: true, dot: true }) : undefined;
  };
  const files = (childOf(directory, "recurse") === true ? tree.walk(folder) : tree.children(folder)).filter(
    (name) =>
      isMatch("include", name) !== false &&
      isMatch("exclude", name) !== true &&
      (tree.keeps(name) || tree.leadsOutside(name)),
  );
  if (files.some((name) => name.endsWith(".jsonnet"))) return undefined;
  const manifests = files.filter(
    (name) => isManifestName(name) && !tree.text(name)?.text.includes("+argocd:skip-file-rendering"),
  );
  const mentions = (pattern: RegExp): boolean =>
    manifests.some((name) => pattern.test(tree.text(name)?.text ?? "") || tree.leadsOutside(name));
  return { ...filesBuild(manifests.map(shownName), setting), mentions };
}

/** Undefined if a plugin, Jsonnet or another repository is involved. */
function buildOf(folder: string, written: Located, deployer: Deployer, setting: FollowSetting): Build | undefined {
  const { tree } = setting;
  const overrides = [".argocd-source.yaml", `.argocd-source-${deployer.name.replaceAll("/", "")}.yaml`];
  const source = overrides.flatMap((name) => tree.documents(join(folder, name))).reduce(merged, written);
  const has = (type: string): boolean => Boolean(childOf(source.value, type));
  if (has("plugin")) return undefined;
  const isChart = has("helm") || (!has("kustomize") && !has("directory") && tree.typeOf(join(folder, CHART_FILE)));
  if (isChart) return chartBuild(folder, locatedAt(source, "helm"), deployer, setting);
  const kustomization = has("directory") ? undefined : Kustomization.in(folder, tree);
  if (!kustomization) return folderBuild(folder, childOf(source.value, "directory"), setting);
  const fields = [
    "namespace",
    "namePrefix",
    "nameSuffix",
    "patches",
    "components",
    "commonLabels",
    "commonAnnotations",
  ];
  const edits = fields.map((field) => [field, locatedAt(source, "kustomize", field)] as const);
  // Whether Argo CD restricts loading is a setting of its own, which we do not see.
  return kustomizeBuild(kustomization.with(Object.fromEntries(edits)), setting, true);
}

/** Without automated sync, whoever syncs can choose to prune. The same goes for a cascading deletion. */
function deletes(deployer: Deployer, isPreserved: boolean, object: KubeObject, withSource: boolean): boolean {
  const options = annotationOf(object, "argocd.argoproj.io/sync-options")?.split(/, */) ?? [];
  if (withSource) return !isPreserved && !options.includes("Delete=false");
  const automated = valueAt(deployer.value, ["spec", "syncPolicy", "automated"]);
  const isManual = !automated || childOf(automated, "enabled") === false;
  return (isManual || childOf(automated, "prune") === true) && !options.includes("Prune=false");
}

function clusterOf(deployer: Deployer): DeployedPart["cluster"] {
  const namedBy = specText(deployer, "destination", "name") ? "name" : "server";
  const name = specText(deployer, "destination", namedBy) ?? "in-cluster";
  return OWN_CLUSTER.test(name) ? undefined : { id: name, name, namedBy };
}

/** The source, and the files of this repository that go into it. */
function unreadableSource(
  source: Located,
  folder: string | undefined,
  deployer: Deployer,
  setting: FollowSetting,
): DeployedPart {
  const { tree } = setting;
  const valuesFiles = locatedItems(source, "helm", "valueFiles").flatMap(
    ({ value }) => valuesFileAt(String(value), folder, deployer, setting) ?? [],
  );
  const files = [...valuesFiles, ...(folder === undefined ? [] : tree.walk(folder))].map((name) => ({
    value: tree.text(name)?.text,
    positionOf: () => tree.startOf(name),
  }));
  const others = sourcesOf(deployer).filter(({ value }) => childOf(value, "ref"));
  const parts = [source, locatedAt(deployer, "spec", "destination"), locatedWith(others, deployer), ...files];
  const description = {
    path: stringAt(source.value, ["path"]),
    namespace: specText(deployer, "destination", "namespace"),
    names: [childOf(source.value, "chart")],
    values: [locatedAt(source, "helm"), locatedAt(source, "kustomize"), locatedAt(source, "plugin"), ...files].map(
      ({ value }) => value,
    ),
  };
  const origin = folder === undefined ? "another repository" : "a plugin, Jsonnet or values from elsewhere";
  return unreadablePart(deployer, { ...description, origin, parts }, setting);
}

/** Without it, an Application that is pruned leaves its objects. */
function hasFinalizer({ value }: Deployer): boolean {
  return listAt(value, ["metadata", "finalizers"]).some((each) => String(each).startsWith(RESOURCES_FINALIZER));
}

/** An ApplicationSet adds the finalizer to those that it makes, unless their objects are to outlive them. */
export function application(
  deployer: Deployer,
  setting: FollowSetting,
  ofSet?: { name: string; isPreserved: boolean },
): DeployedPart[] {
  const [cluster, namespace] = [clusterOf(deployer), specText(deployer, "destination", "namespace")];
  const deployment = {
    by: deployer,
    owner: ofSet?.name,
    appliedBy: "argocd",
    heirs: ofSet || hasFinalizer(deployer) ? "above" : "any",
    deletes: deletes.bind(null, deployer, ofSet?.isPreserved ?? false),
  } as const;
  return sourcesOf(deployer).flatMap((source) => {
    const [url, chart, path] = ["repoURL", "chart", "path"].map((key) => stringAt(source.value, [key]));
    if (chart === undefined && path === undefined && childOf(source.value, "ref")) return [];
    const isHere = chart === undefined && isThisRepository(url, setting);
    const folder = isHere ? nameInRepository(path ?? ".", setting) : setting.copyOfChart(chart);
    const isMissing = folder === undefined ? isHere : setting.tree.typeOf(folder) !== "folder";
    const build = isMissing
      ? buildThatLacks(path ?? chart ?? "", folder, setting)
      : folder && buildOf(folder, source, deployer, setting);
    if (!build) return { ...unreadableSource(source, folder, deployer, setting), cluster };
    return { deployer, path, cluster, namespace, deployment, build };
  });
}
