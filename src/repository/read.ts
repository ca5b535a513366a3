// One tree to what it deploys. It knows nothing of a second tree.
import { resolve } from "node:path";
import { lazy } from "../engine/memoize.js";
import { matches } from "../engine/patterns.js";
import type { Manifest } from "../input/manifest.js";
import { typeOf, type SourceEntry } from "./entry.js";
import { findSources, holdsDeployers } from "./find/find-sources.js";
import { Survey } from "./find/survey.js";
import { unreadableFiles } from "./find/unreadable-files.js";
import { listedSources, pathsFor } from "./listed.js";
import { readSource } from "./read-source.js";
import { lineOf, type Doubt, type Postponed, type Source, type SourceReading, type TreeSetting } from "./source.js";
import { isUnder } from "./tree.js";

/** Adds what each source's deployer leaves unknown about the objects of our kinds that it leads to. */
function withDoubts(readings: readonly SourceReading[], { kinds }: TreeSetting): SourceReading[] {
  const oursBelow = new Map<Source, Manifest[]>();
  for (const reading of readings) {
    const ours = reading.manifests.filter(({ object }) => kinds.includes(object));
    for (const { source } of lineOf(reading)) {
      const below = oursBelow.get(source) ?? [];
      oursBelow.set(source, below);
      for (const manifest of ours) below.push(manifest);
    }
  }
  return readings.map((reading) => {
    const ours = oursBelow.get(reading.source) ?? [];
    return {
      ...reading,
      leadsToOurs: ours.length > 0,
      doubts: [...reading.ownDoubts, ...(reading.source.doubtsAbout?.(ours) ?? [])],
    };
  });
}

export class TreeReader {
  constructor(
    readonly setting: TreeSetting,
    readonly survey: () => Survey = lazy(() => new Survey(setting)),
  ) {}

  /** A reader of the same tree that puts off the sources that no other depends on. */
  postponing(): TreeReader {
    return new TreeReader({ ...this.setting, postpones: true }, this.survey);
  }

  /** A reader of the same tree that takes no stand-in for the objects of these references. */
  without(prunedReferences: ReadonlySet<string>): TreeReader {
    return new TreeReader({ ...this.setting, prunedReferences }, this.survey);
  }

  /** Reads those of the postponed sources that pass the test. */
  async complete(
    readings: readonly SourceReading[],
    isWanted: (source: Postponed) => boolean,
  ): Promise<SourceReading[]> {
    const read = readings.map(async (each) =>
      each.postponed && isWanted(each.postponed) ? each.postponed.read() : each,
    );
    return withDoubts(await Promise.all(read), this.setting);
  }

  /** Sources that need no search. */
  async read(sources: readonly Source[]): Promise<SourceReading[]> {
    return withDoubts(await Promise.all(sources.map((source) => readSource(source, this.setting))), this.setting);
  }

  /** All of the repository's. */
  async find(): Promise<SourceReading[]> {
    return this.findAmong(this.survey().sources, {}, this.setting.tree.root);
  }

  /** At least those that pass the test, and all that deployers lead to. */
  async findWhere(isWanted: (source: Source) => boolean): Promise<SourceReading[]> {
    const candidates = this.survey().sources.filter(
      (source) => isWanted(source) || holdsDeployers(source, this.setting),
    );
    return this.findAmong(candidates, {}, this.setting.tree.root);
  }

  /** `folder` is that of the config file. */
  async readEntries(entries: readonly SourceEntry[], folder: string): Promise<SourceReading[]> {
    const readings = entries.map(async (entry) => {
      const type = typeOf(entry);
      if (type !== "flux" && type !== "argocd") return this.read(listedSources(entry, folder, this.setting));
      const places = pathsFor(entry[type] ?? "", type, folder, this.setting).map(({ name }) => name);
      const isThere = ({ anchors: [first = ""] = [] }: Source): boolean =>
        places.some((place) => isUnder(place, first));
      const candidates = this.survey().sources.filter(isThere);
      if (candidates.length === 0)
        return this.read(listedSources({ ...entry, path: entry[type] }, folder, this.setting));
      return this.findAmong(candidates, entry, folder);
    });
    return (await Promise.all(readings)).flat();
  }

  /** By the name of the file. */
  unreadableFiles(isInScope: (name: string) => boolean = () => true): Map<string, Doubt> {
    return unreadableFiles(this.setting, isInScope, (name) => this.survey().parts.has(name));
  }

  private async findAmong(candidates: readonly Source[], entry: SourceEntry, folder: string): Promise<SourceReading[]> {
    const { charts = {}, watch = [], substitute = {}, namespace = this.setting.namespace } = entry;
    const ofEntry = entry.substitute && new Map([...Object.entries(substitute), ...(this.setting.variables ?? [])]);
    const copies = new Map(Object.entries(charts).map(([chart, path]) => [chart, resolve(folder, path)]));
    const readings = await findSources(
      entry.namespace ? candidates.map((source) => ({ ...source, namespace })) : candidates,
      {
        ...this.setting,
        variables: ofEntry ?? this.setting.variables,
        copyOfChart: (chart) => copies.get(chart ?? ""),
        isWatched: (name) => watch.some((pattern) => matches(pattern, name)),
      },
    );
    return withDoubts(readings, this.setting);
  }
}
