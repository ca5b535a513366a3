// No provider claims an object with a misspelt kind or apiVersion, so it would be skipped without a warning.
import { distance } from "fastest-levenshtein";
import { apiVersionsOf, groupOf, versionOf, type KubeObject, type Resource } from "../engine/kube-object.js";
import { oneOf, show } from "../engine/wording.js";
import type { Manifest, Reading } from "./manifest.js";
import type { Problem } from "./source.js";

/** Real kinds differ by more: the closest pair is AROCluster and AzureCluster, with three edits. */
const MOST_EDITS = 2;
const WELL_FORMED_VERSION = /^v[1-9]\d*(?:(?:alpha|beta)[1-9]\d*)?$/;

interface Mistake {
  readonly field: "kind" | "apiVersion";
  readonly message: string;
  /** The cluster may serve a version that this release does not know. */
  readonly mayBeValid?: boolean;
}

function isClose(written: string, known: string): boolean {
  if (Math.abs(written.length - known.length) > MOST_EDITS) return false;
  return distance(written.toLowerCase(), known.toLowerCase()) <= MOST_EDITS;
}

function wrongApiVersion({ apiVersion }: KubeObject, resource: Resource): Mistake {
  const allowed = oneOf(apiVersionsOf(resource), apiVersion);
  return { field: "apiVersion", message: `${resource.kind} has no apiVersion ${show(apiVersion)}; use ${allowed}` };
}

function mistakeInVersion(object: KubeObject, resource: Resource): Mistake | undefined {
  const version = versionOf(object.apiVersion);
  if (resource.versions.includes(version)) return undefined;
  if (!WELL_FORMED_VERSION.test(version)) return wrongApiVersion(object, resource);
  const known = `this release reads only ${resource.versions.join(" and ")}`;
  return { field: "apiVersion", message: `${resource.kind} ${version} is not checked: ${known}`, mayBeValid: true };
}

/** Other projects have a Cluster or a MachinePool too, so the kind alone proves nothing. */
function meansGroupOf({ apiVersion }: KubeObject, resource: Resource, known: readonly Resource[]): boolean {
  if (resource.group === "") return false;
  if (apiVersion === resource.group || apiVersionsOf(resource).some((each) => isClose(apiVersion, each))) return true;
  const group = groupOf(apiVersion);
  const isRelated = group === "" || resource.group.endsWith(`.${group}`) || known.some((each) => each.group === group);
  return isRelated && resource.versions.includes(versionOf(apiVersion));
}

function mistakeIn(object: KubeObject, known: readonly Resource[]): Mistake | undefined {
  const written = groupOf(object.apiVersion);
  const inGroup = known.filter(({ group }) => group === written);
  const exact = inGroup.find(({ kind }) => kind === object.kind);
  if (exact) return mistakeInVersion(object, exact);
  const meant = inGroup.find(({ kind }) => isClose(object.kind, kind));
  if (meant) return { field: "kind", message: `unknown kind ${show(object.kind)}; did you mean "${meant.kind}"?` };
  const elsewhere = known.find((each) => isClose(object.kind, each.kind) && meansGroupOf(object, each, known));
  return elsewhere && wrongApiVersion(object, elsewhere);
}

export interface CheckedReading extends Reading {
  /** One for each object of a known kind in a version that this release cannot read. */
  readonly unknownVersions: Problem[];
}

/** Turns each object that misspells a known kind or apiVersion into a problem. */
export function checkSpelling(reading: Reading, known: readonly Resource[]): CheckedReading {
  const manifests: Manifest[] = [];
  const problems = [...reading.problems];
  const unknownVersions: Problem[] = [];
  for (const manifest of reading.manifests) {
    const mistake = mistakeIn(manifest.object, known);
    if (!mistake || mistake.mayBeValid) manifests.push(manifest);
    if (!mistake) continue;
    const problem = { file: manifest.file, position: manifest.positionOf([mistake.field]), message: mistake.message };
    (mistake.mayBeValid ? unknownVersions : problems).push(problem);
  }
  return { ...reading, manifests, problems, unknownVersions };
}
