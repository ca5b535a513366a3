// Tells from a file's text whether it is worth reading, since most of a repository has nothing to do with our kinds.
import type { KubeObject, Resource } from "../engine/kube-object.js";

export interface OurKinds {
  /** Whether it is judged, planned or looked up. */
  includes(object: KubeObject): boolean;
  /** Text that names one of them. */
  readonly named: RegExp;
  /** Text that must be read. It is wider than `named` for a plugin, whose rules may look up any object. */
  readonly wanted: RegExp;
  /** Text that may hold an object which others depend on. Undefined if every source must be read. */
  readonly dependedOn?: RegExp | undefined;
}

/** Many projects have a kind of this name. */
const COMMON_KIND = "Cluster";

/** What comes before the `kind` of a reference, such as a Shoot's `cloudProfile`. */
const IN_REFERENCE = String.raw`(?:cloudProfile|resourceRef|credentialsRef)["']?:[\s{]*(?:["']?(?:apiVersion|name|namespace)["']?:[^\n,}]{0,300},?\s*){0,3}[ {]["']?`;

function anyOf(texts: readonly string[]): string {
  return [...new Set(texts), "(?!)"].map((text) => text.replaceAll(".", "\\.")).join("|");
}

/** Matches an `apiVersion` or a `kind`, so that an object with a typo in one of them is still read. */
export function patternFor(resources: readonly Pick<Resource, "group" | "kind">[]): RegExp {
  const groups = anyOf(resources.flatMap(({ group }) => group || []));
  const kinds = anyOf(resources.flatMap(({ kind }) => (kind === COMMON_KIND ? [] : kind)));
  return new RegExp(String.raw`(?:${groups})\\?/v\d|\bkind["']?[ \t]*:[ \t]*["']?(?:${kinds})(?:List)?\b`, "i");
}

/** Unlike `patternFor`, it passes over the other kinds of their groups where it can. */
export function patternForKinds(resources: readonly Resource[]): RegExp {
  return patternFor(resources.map(({ group, kind }) => ({ group: kind === COMMON_KIND ? group : "", kind })));
}

/** Matches an object of any of the resources but the `independent` ones, and an object whose kind is computed. */
export function patternForOthers(resources: readonly Resource[], independent: readonly Resource[]): RegExp {
  const othersBy = (key: "group" | "kind"): string[] =>
    resources.flatMap((resource) =>
      independent.some((each) => each[key] === resource[key]) ? [] : resource[key] || [],
    );
  // Flux and Argo CD look up the last two.
  const kinds = anyOf([...othersBy("kind"), "ConfigMap", "Secret"]);
  return new RegExp(
    String.raw`(?:${anyOf(othersBy("group"))})\\?/v\d|\bkind(?<!${IN_REFERENCE}kind)["']?\s*:\s*["']?(?:(?:${kinds})(?:List)?\b|[^\n,]{0,100}?[{$]\{|[*&!|>])`,
    "i",
  );
}
