// The ConfigMaps, Secrets and repositories that deployers refer to.
import { resolve } from "node:path";
import { stringAt } from "../../engine/json.js";
import { nameOf } from "../../engine/kube-object.js";
import { isManifestName } from "../../input/files.js";
import type { Manifest } from "../../input/manifest.js";
import type { Located } from "../located.js";
import { areOtherClusters, traitsOfPath, type SourceReading, type Supply, type TargetCluster } from "../source.js";
import type { Tree } from "../tree.js";

export function locatedManifest({ object, positionOf }: Manifest): Located {
  return { value: object, positionOf };
}

function namespaceIn(object: unknown): string | undefined {
  return stringAt(object, ["metadata", "namespace"]);
}

function addTo<T>(index: Map<string, T[]>, key: string, item: T): void {
  if (!index.get(key)?.push(item)) index.set(key, [item]);
}

/** The deployer that asks. */
export interface Asker {
  readonly reading: SourceReading;
  readonly target: TargetCluster | undefined;
  readonly file: () => string;
}

export class ClusterObjects {
  private readonly rendered = new Map<string, { manifest: Manifest; reading: SourceReading }[]>();
  private readonly renderedFiles = new Set<string>();
  private readonly written = new Map<string, Map<string, { name: string; document: Located }[]>>();

  constructor(private readonly tree: Tree) {}

  add(reading: SourceReading): void {
    for (const manifest of [...reading.generated, ...reading.manifests])
      addTo(this.rendered, `${manifest.object.kind} ${nameOf(manifest.object)}`, { manifest, reading });
    if (reading.manifests.length > 0) for (const name of reading.source.build.inputs) this.renderedFiles.add(name);
  }

  /** Among the objects that are deployed with the asker, or to its cluster. */
  findDeployed(kind: string, namespace: string, name: string, { reading, target }: Asker): Supply | undefined {
    const candidates = this.candidates(kind, namespace, name);
    const found =
      candidates.find((each) => each.reading === reading) ??
      candidates.find((each) => target && each.reading.source.target?.id === target.id);
    return found && { object: locatedManifest(found.manifest), source: found.reading.source, isGuess: false };
  }

  /** Among all that may be in its cluster: the one whose file shares the most folders with the asker's. */
  findNearest(kind: string, namespace: string, name: string, { target, file }: Asker): Supply | undefined {
    const rendered = this.candidates(kind, namespace, name).filter(
      ({ reading }) => !areOtherClusters(reading.source.target, target),
    );
    const written = (this.writtenOf(kind).get(name) ?? []).filter(
      (each) => !this.renderedFiles.has(each.name) && (namespaceIn(each.document.value) ?? namespace) === namespace,
    );
    const all = [
      ...rendered.map(({ manifest, reading: { source } }) => ({
        object: locatedManifest(manifest),
        source,
        isGuess: true,
      })),
      ...written.map(({ document }) => ({ object: document, isGuess: true })),
    ];
    if (all.length < 2) return all[0];
    const foldersOf = (shown: string): string[] => traitsOfPath(this.tree.fromRoot(resolve(shown)));
    const own = new Set(foldersOf(file()));
    const scores = all.map(
      ({ object }) => foldersOf(object.positionOf([]).file).filter((folder) => own.has(folder)).length,
    );
    return all[scores.indexOf(Math.max(...scores))];
  }

  private candidates(kind: string, namespace: string, name: string): { manifest: Manifest; reading: SourceReading }[] {
    return (this.rendered.get(`${kind} ${name}`) ?? []).filter(
      ({ manifest, reading }) => (namespaceIn(manifest.object) ?? reading.source.namespace ?? namespace) === namespace,
    );
  }

  /** The objects of a kind as the files have them, by name. */
  private writtenOf(kind: string): Map<string, { name: string; document: Located }[]> {
    const { tree } = this;
    const known = this.written.get(kind);
    if (known) return known;
    const byName = new Map<string, { name: string; document: Located }[]>();
    for (const name of tree
      .listing()
      .files.filter((each) => kind && isManifestName(each) && tree.text(each)?.text.includes(kind))) {
      for (const document of tree.documents(name).filter(({ value }) => stringAt(value, ["kind"]) === kind)) {
        addTo(byName, nameOf(document.value as object), { name, document });
      }
    }
    this.written.set(kind, byName);
    return byName;
  }
}
