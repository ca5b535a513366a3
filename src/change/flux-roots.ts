// Flux's root Kustomization may be handed over, to Flux Operator or to another repository. A wrong step deletes everything.
import { sameJson } from "../engine/json.js";
import { annotationOf, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { show } from "../engine/wording.js";
import type { Manifest } from "../input/manifest.js";
import { locatedManifest } from "../repository/gitops/cluster-objects.js";
import { specText } from "../repository/gitops/deployer.js";
import { isFluxInstance, isSameFluxObject } from "../repository/gitops/flux-instance.js";
import type { Located } from "../repository/located.js";
import { traitsOfPath, type SourceReading } from "../repository/source.js";
import type { Unread } from "./change.js";
import type { SourcePair } from "./pair-sources.js";

const PRUNES_ITSELF =
  'leaves its own build, so Flux deletes it with all that it deploys unless Flux Operator has taken it over, and the base does not show that; first deploy the FluxInstance in a change of its own, or see with "flux trace" that Flux no longer manages it and exempt "input/unread"';
const OTHER_PATH =
  "gets another path from this FluxInstance, and would prune what only its own path holds; give both the same path";
const OTHER_URL =
  'syncs from another URL now, which no git remote has, and would prune what is missing there; if that repository has the same files, name it with "git remote add", or exempt "input/unread"';

/** The Kustomization that a FluxInstance makes for a root. */
interface OperatorsCopy {
  readonly manifest: Manifest;
  readonly holder: SourceReading;
}

function deployerIn(manifests: readonly Manifest[], { source }: SourceReading): Manifest | undefined {
  const deployer = source.deployment?.by.value as KubeObject | undefined;
  return deployer && manifests.find(({ object }) => isSameFluxObject(object, deployer));
}

/** Only an instance that is deployed to the root's cluster is known to be applied there. */
function copyFinder(readings: readonly SourceReading[]): (root: SourceReading) => OperatorsCopy | undefined {
  const holders = groupBy(
    readings.filter(({ source, generated }) => source.deployment && generated.length > 0),
    ({ source }) => source.target?.id,
  );
  return (root) =>
    holders.get(root.source.target?.id)?.flatMap((holder) => {
      const manifest = deployerIn(holder.generated, root);
      return manifest ? { manifest, holder } : [];
    })[0];
}

function isReconciled({ object }: Manifest): boolean {
  return (
    isFluxInstance(object) && annotationOf(object, "fluxcd.controlplane.io/reconcile")?.toLowerCase() !== "disabled"
  );
}

/** The operator's takeover removes the labels by which Flux knows what it may prune. */
function prunedDeployer(
  now: SourceReading,
  before: SourceReading,
  copy: OperatorsCopy | undefined,
): Manifest | undefined {
  const own = deployerIn(before.manifests, before);
  if (!own || deployerIn(now.manifests, before) || copy?.holder.manifests.some(isReconciled)) return undefined;
  return before.source.deployment?.deletes(own.object, false) ? own : undefined;
}

/** The operator's path, if it is not the one that was read. */
function otherPath({ source }: SourceReading, copy: OperatorsCopy | undefined): string[] | undefined {
  const pathOf = (deployer: Located): string[] => traitsOfPath(specText(deployer, "path") ?? "");
  const path = copy && pathOf(locatedManifest(copy.manifest));
  return source.deployment && sameJson(path, pathOf(source.deployment.by)) ? undefined : path;
}

/** A GitRepository named `flux-system` is taken for this repository, which holds only while it keeps its URL. */
function otherUrl(now: SourceReading, before: SourceReading): Located | undefined {
  const [is, was] = [now, before].map(({ source }) => source.deployment?.gitUrl);
  return is && was && is.bare !== was.bare && !is.isOfRemote() ? is.at : undefined;
}

/** For the roots that both sides have. One that is gone is planned as deleted. */
export function unsafeHandovers(pairs: readonly SourcePair[]): Unread[] {
  const copyNow = copyFinder(pairs.flatMap(({ now }) => now ?? []));
  const copyBefore = copyFinder(pairs.flatMap(({ before }) => before ?? []));
  // A postponed source may hold our kinds. An unread file has them all read, and this is asked again.
  const hasPostponed = pairs.some(({ before }) => before?.postponed);
  return pairs.flatMap(({ source, now, before }) => {
    if (!now || now.failure !== undefined || before?.source.deployment?.appliedBy !== "flux") return [];
    if (before.parent?.parent || (!before.leadsToOurs && !hasPostponed)) return [];
    const unread = ({ positionOf }: Manifest | Located, problem: string): Unread => ({
      file: positionOf([]).file,
      reason: `${show(source.name)} ${problem}`,
    });
    const [is, was] = [copyNow(now), copyBefore(before)];
    const [pruned, url, path] = [prunedDeployer(now, before, was), otherUrl(now, before), otherPath(now, is)];
    if (pruned) return unread(pruned, PRUNES_ITSELF);
    if (url) return unread(url, OTHER_URL);
    return is && path && !sameJson(path, otherPath(before, was)) ? unread(is.manifest, OTHER_PATH) : [];
  });
}
