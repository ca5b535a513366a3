// What a plan takes for granted about deployers, since only the cluster knows.
import { show } from "../engine/wording.js";
import { lineOf } from "../repository/source.js";
import type { PairedObjects } from "./pair-objects.js";
import type { PairedSources } from "./pair-sources.js";

const JOINS =
  "joins a build, and the files do not show whether it was applied by hand before; its unchanged objects count as new, and the others as edited or deleted";
const LEAVES =
  "counts as deleted with all that it deploys, because it is gone from its place; the files do not show whether it was ever applied, or whether something else, such as Flux Operator, has taken it over";
const TAKES_ALONG =
  "is deleted, and takes its objects along although another source has them now; to hand them over, first stop it from deleting them, in a change of its own";

export function assumptionsIn({ pairs }: PairedSources, objects: readonly PairedObjects[]): string[] {
  const losers = new Set(
    objects.flatMap((each) => (each.pairs.some(({ isOrphaned }) => isOrphaned === false) ? each.source : [])),
  );
  const aboveLosers = new Set(
    pairs.flatMap(({ source, before }) => (losers.has(source) ? lineOf(before) : [])).map(({ source }) => source),
  );
  const causes = new Set(objects.flatMap((each) => each.pairs.flatMap(({ deletedWith }) => deletedWith ?? [])));
  return pairs.flatMap(({ source, now, before, joins }) => {
    if (causes.has(source)) return `${show(source.name)} ${TAKES_ALONG}`;
    if (!before?.leadsToOurs || !before.parent || before.parent.parent) return [];
    if (joins === "existing") return `${show(source.name)} ${JOINS}`;
    return !now && aboveLosers.has(source) ? `${show(source.name)} ${LEAVES}` : [];
  });
}
