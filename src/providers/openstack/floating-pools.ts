// Which entries of a profile offer a floating pool. An entry can be limited to a region and to a Keystone domain.
// The Shoot's domain is in its Secret, which we never read. So we try every domain.
import { lazy, memoize, remembering } from "../../engine/memoize.js";
import type { ShootView } from "../gardener/shoot-view.js";
import type { CloudProfileConfig, FloatingPool } from "./generated/types.js";
import type { OpenStackConfigs } from "./kinds.js";
import { constraintsOf } from "./shoot-profile.js";

/** The entries with one domain and one region. */
interface Tier {
  /** The best match, and the best match among the non-constraining entries. */
  best?: Match;
  bestNonConstraining?: Match;
  /** The names of its constraining entries. If there are any, only non-constraining entries of wider tiers count. */
  readonly constraining: Set<string>;
}

interface Match {
  readonly entry: FloatingPool;
  readonly score: number;
}

/** For one domain, or for none: its entries for the Shoot's region, and those without a region. */
interface Tiers {
  readonly regional: Tier;
  readonly global: Tier;
}

const MAX_SUGGESTIONS = 50;

function scoreOf(pattern: string, name: string): number | undefined {
  if (pattern === "*") return 0;
  if (pattern === name) return name.length;
  const matches =
    (pattern.endsWith("*") && name.startsWith(pattern.slice(0, -1))) ||
    (pattern.startsWith("*") && name.endsWith(pattern.slice(1)));
  return matches ? pattern.length - 1 : undefined;
}

function addEntry(tier: Tier, entry: FloatingPool, name: string): void {
  if (!entry.nonConstraining) tier.constraining.add(entry.name ?? "");
  const score = scoreOf(entry.name ?? "", name);
  if (score === undefined) return;
  if (score > (tier.best?.score ?? -1)) tier.best = { entry, score };
  if (entry.nonConstraining && score > (tier.bestNonConstraining?.score ?? -1))
    tier.bestNonConstraining = { entry, score };
}

function emptyTiers(): Tiers {
  return { regional: { constraining: new Set() }, global: { constraining: new Set() } };
}

function pick(tier: Tier, closed: boolean): FloatingPool | undefined {
  return (closed ? tier.bestNonConstraining : tier.best)?.entry;
}

function findForDomain(own: Tiers, common: Tiers): FloatingPool | undefined {
  if (own.regional.best) return own.regional.best.entry;
  const closed = own.regional.constraining.size > 0;
  const [byRegion, byDomain] = [pick(common.regional, closed), pick(own.global, closed)];
  const regionConstrains = !closed && common.regional.constraining.size > 0;
  const domainConstrains = !closed && own.global.constraining.size > 0;
  if (byRegion && (byDomain || !domainConstrains)) return byRegion;
  if (byDomain && !regionConstrains) return byDomain;
  if (!regionConstrains || !domainConstrains)
    return pick(common.global, closed || regionConstrains || domainConstrains);
  return pick(
    common.global,
    [...own.global.constraining].some((name) => common.regional.constraining.has(name)),
  );
}

function search(entries: readonly FloatingPool[], region: string, name: string): FloatingPool[] {
  const common = emptyTiers();
  const byDomain = new Map<string, Tiers>();
  for (const entry of entries) {
    let tiers = common;
    if (entry.domain !== undefined) byDomain.set(entry.domain, (tiers = byDomain.get(entry.domain) ?? emptyTiers()));
    if (entry.region === undefined) addEntry(tiers.global, entry, name);
    else if (entry.region === region) addEntry(tiers.regional, entry, name);
  }
  // The first candidate is a domain that no entry names.
  return [...new Set([emptyTiers(), ...byDomain.values()].flatMap((own) => findForDomain(own, common) ?? []))];
}

function namesIn(entries: readonly FloatingPool[], region: string): string[] {
  const regional = entries.filter((entry) => entry.region === region);
  const global = entries.filter((entry) => entry.region === undefined);
  const names = [...new Set(regional.concat(global).map(({ name = "" }) => name))].slice(0, MAX_SUGGESTIONS);
  return names.filter((name) => search(entries, region, name).length > 0);
}

export interface FloatingPoolOffer {
  /** The entries that offer a name, in the order of the domains that find them. */
  readonly entriesFor: (name: string) => readonly FloatingPool[];
  /** Names and patterns to suggest. */
  readonly names: () => readonly string[];
}

const offersByRegion = memoize(({ constraints }: CloudProfileConfig) => {
  const entries = constraints?.floatingPools ?? [];
  const find = remembering((key) => search(entries, ...(JSON.parse(key) as [region: string, name: string])));
  return remembering((region): FloatingPoolOffer => ({
    entriesFor: (name) => find(JSON.stringify([region, name])),
    names: lazy(() => namesIn(entries, region)),
  }));
});

/** Undefined if no profile's constraints apply to the Shoot. */
export function floatingPoolOfferFor(shoot: ShootView<OpenStackConfigs>): FloatingPoolOffer | undefined {
  const config = constraintsOf(shoot);
  return config && offersByRegion(config)(shoot.spec.region ?? "");
}
