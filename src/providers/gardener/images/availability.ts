// Whether the profile has an image for a pool's machines. A case that the profile does not decide is not reported.
import { Faults } from "../../../engine/faults.js";
import { warnInStrict } from "../../../engine/levels.js";
import { memoize } from "../../../engine/memoize.js";
import type { ExampleEdits, Rule, Violation } from "../../../engine/rule.js";
import { show, showAll } from "../../../engine/wording.js";
import { ARCHITECTURE, CapabilityDefinitions, DEFAULT_ARCHITECTURE } from "../capabilities.js";
import type { CloudProfileSpec } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import { profileConfigPath, specPath } from "../paths.js";
import type { Profile, ShootProfile } from "../profile-lookup.js";
import type { Pool, ShootView } from "../shoot-view.js";
import {
  describeVersion,
  mappedImagesPath,
  offeredImagesPath,
  type MappingConfig,
  type Versioned,
  type VersionName,
} from "./image-index.js";
import { soleArchitecture, type Build, type ImageLayout, type WithImages } from "./layout.js";
import { mappedEntries } from "./mapping.js";

/** The regions of one version's builds, by architecture. An undefined key or member means all. */
type Builds = Map<string | undefined, Set<string | undefined>>;

interface AvailableImages {
  /** By image and version, for every version that the profile offers or maps. */
  readonly builds: Map<string, Map<string, Builds>>;
  /** By machine type. */
  readonly architectures: ReadonlyMap<string | undefined, string | undefined>;
  /** The architecture of a machine type that sets none. Undefined if the profile defines several. */
  readonly impliedArchitecture: string | undefined;
}

// A wrong apiVersion means that the config is another provider's.
const READ_PATHS = [mappedImagesPath, offeredImagesPath, profileConfigPath.child("apiVersion")];

function impliedArchitecture({ machineCapabilities }: CloudProfileSpec): string | undefined {
  const definitions = new CapabilityDefinitions(machineCapabilities);
  if (!definitions.inUse) return DEFAULT_ARCHITECTURE;
  const defined = definitions.definedValues(ARCHITECTURE);
  return defined.length === 1 ? defined[0] : undefined;
}

function getOrAdd<K, V>(map: Map<K, V>, key: K, Empty: new () => NoInfer<V>): V {
  const value = map.get(key) ?? new Empty();
  map.set(key, value);
  return value;
}

function readImages<V extends Versioned>(
  { spec, config, faults: allFaults }: Profile<MappingConfig<V>>,
  buildsOf: (entry: V) => Iterable<Build>,
): AvailableImages | undefined {
  const faults = Faults.of(allFaults.unreadable.filter(({ isUnknownKey }) => !isUnknownKey));
  if (READ_PATHS.some((path) => faults.touch(path))) return undefined;
  const builds: AvailableImages["builds"] = new Map();
  const buildsFor = ({ image, version }: VersionName): Builds => getOrAdd(getOrAdd(builds, image, Map), version, Map);
  for (const offered of mappedEntries(spec)) buildsFor(offered);
  for (const mapped of mappedEntries(config)) {
    const known = buildsFor(mapped);
    for (const { architecture, region } of buildsOf(mapped.entry)) getOrAdd(known, architecture, Set).add(region);
  }
  const types = faults.touch(specPath.child("machineTypes")) ? [] : (spec.machineTypes ?? []);
  const architectures = new Map(
    types.map((type) => [type.name, soleArchitecture(type.capabilities) ?? type.architecture]),
  );
  return { builds, architectures, impliedArchitecture: impliedArchitecture(spec) };
}

/** The last source is a complete profile. A NamespacedCloudProfile's own spec defines no capabilities. */
function architectureOfType(type: string | undefined, sources: readonly AvailableImages[]): string | undefined {
  const source = sources.find(({ architectures }) => architectures.has(type));
  return source && (source.architectures.get(type) ?? sources.at(-1)?.impliedArchitecture);
}

function covers(regions: ReadonlySet<string | undefined> | undefined, region: string): boolean {
  return regions !== undefined && (regions.has(region) || regions.has(undefined));
}

const regionsOfAny = memoize((builds: Builds) => new Set([...builds.values()].flatMap((regions) => [...regions])));

function serves(builds: Builds, region: string, architecture: string | undefined): boolean {
  if (architecture === undefined) return covers(regionsOfAny(builds), region);
  return covers(builds.get(architecture), region) || covers(builds.get(undefined), region);
}

const describeBuilds = memoize((builds: Builds) => {
  const names = [...builds].flatMap(([architecture, regions]) =>
    Array.from(regions, (region) => [region, architecture].filter(Boolean).join("/")),
  );
  return showAll(names);
});

function missingImage(pool: Pool, region: string, sources: readonly AvailableImages[]): Violation | undefined {
  const { machine } = pool.worker;
  const { name: image, version } = machine?.image ?? {};
  if (image === undefined || version === undefined) return undefined;
  const architecture = machine?.architecture ?? architectureOfType(machine?.type, sources);

  let known: Builds | undefined;
  for (const source of sources) {
    const builds = source.builds.get(image)?.get(version);
    if (builds && serves(builds, region, architecture)) return undefined;
    if (!known?.size) known = builds ?? known;
  }
  // Gardener completes a partial version such as "1877", and refuses one that the profile does not know.
  if (!known) return undefined;
  const wanted = `${architecture === undefined ? "" : `${show(architecture)} `}image for region ${show(region)}`;
  return {
    path: pool.path.child("machine", "image", "version"),
    message:
      `pool ${show(pool.name)} cannot get machines: ${describeVersion({ image, version })} has no ${wanted}` +
      `${known.size > 0 ? `, only ${describeBuilds(known)}` : ""}; use another version, or add the image to the profile`,
    needs: [pool.path.child("machine")],
  };
}

/** Makes a check that each pool's image exists for its region and architecture. */
export function imageAvailability<V extends Versioned>(
  buildsOf: (entry: V) => Iterable<Build>,
): (shoot: Pick<ShootView, "spec" | "pools"> & { profile: ShootProfile<MappingConfig<V>> }) => Violation[] {
  const imagesOf = memoize((profile: Profile<MappingConfig<V>>) => readImages(profile, buildsOf));
  return ({ spec: { region }, pools, profile: { base, additions } }) => {
    if (!region || !base?.config) return [];
    const sources: AvailableImages[] = [];
    for (const profile of [additions, base]) {
      const source = profile && imagesOf(profile);
      if (source) sources.push(source);
      else if (profile) return [];
    }
    return pools.map((pool) => missingImage(pool, region, sources)).filter((violation) => violation !== undefined);
  };
}

/** Whether the rule is a provider's check that a pool's image exists. */
export function isAvailabilityRule({ id }: Rule): boolean {
  return /\/image-(available|in-region)$/.test(id);
}

export function imageAvailable<C extends WithImages>(
  kinds: GardenerKinds<C>,
  layout: ImageLayout,
  change: ExampleEdits,
): Rule {
  const place = layout.isRegional ? "the Shoot's region and the pool's architecture" : "the pool's architecture";
  return kinds.shootRule({
    id: `${kinds.type}/image-available`,
    levels: warnInStrict,
    summary: `A pool's image version should have an image for ${place}.`,
    why: "Gardener accepts a version without one, and fails when it creates the machines.",
    fix: "Choose a version that has such an image, or ask the profile's owner to add it.",
    example: { change },
    check: imageAvailability((entry) => layout.buildsOf(entry)),
  });
}
