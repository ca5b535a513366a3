import { basename } from "node:path";
import { memoize } from "../engine/memoize.js";
import type { Source } from "../repository/source.js";

type Traits = Pick<Source, "traits">;

const traitsOf = memoize(({ traits }: Traits): ReadonlySet<string> => new Set(traits));

/** How many folders, values files and settings two sources share. */
export function nearness(one: Traits, other: Traits): number {
  return [...traitsOf(one)].filter((trait) => traitsOf(other).has(trait)).length;
}

/** The name of each folder and file: `prod` for `shoots/prod`, `profiles/prod.yaml` and `/path=prod`, and none for a setting. */
const namesOf = memoize(({ traits }: Traits): Traits => ({
  traits: traits
    .map((trait) => trait.replace(/^\/path=/, ""))
    .flatMap((path) => (path.startsWith("/") ? [] : basename(path).replace(/\.(?:ya?ml|json)$/, ""))),
}));

function bestOf<T>(candidates: readonly T[], scoreOf: (candidate: T) => number): T[] {
  const scores = candidates.map(scoreOf);
  const best = Math.max(...scores);
  return candidates.filter((_candidate, index) => scores[index] === best);
}

/** All that are equally near, in their order. Names that they share at any depth break a tie. */
export function nearestTo<T extends { readonly source: Source }>(source: Source, candidates: readonly T[]): T[] {
  const nearest = bestOf(candidates, (each) => nearness(source, each.source));
  return bestOf(nearest, (each) => nearness(namesOf(source), namesOf(each.source)));
}
