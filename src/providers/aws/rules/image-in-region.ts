import { groupBy } from "../../../engine/lists.js";
import { memoize } from "../../../engine/memoize.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { imageAvailability } from "../../gardener/images/availability.js";
import { describeVersion } from "../../gardener/images/image-index.js";
import { mappedEntries } from "../../gardener/images/mapping.js";
import { regionPath } from "../../gardener/paths.js";
import type { Profile } from "../../gardener/profile-lookup.js";
import type { Pool } from "../../gardener/shoot-view.js";
import type { Capabilities, CloudProfileConfig, ImageFlavor } from "../generated/types.js";
import { awsImages } from "../images.js";
import { aws } from "../kinds.js";

const checkArchitectures = imageAvailability((entry) => awsImages.buildsOf(entry));

const indexOf = memoize(({ spec, config }: Profile<CloudProfileConfig>) => ({
  types: new Map(spec.machineTypes?.map(({ name, capabilities }) => [name, capabilities])),
  entries: groupBy([...mappedEntries(config)], ({ image, version }) => `${image}@${version}`),
}));

/** An omitted capability has all values. */
function suits({ capabilities = {} }: ImageFlavor, machine: Capabilities): boolean {
  return Object.entries(capabilities).every(([name, values]) => {
    const needed = Object.hasOwn(machine, name) ? machine[name] : undefined;
    return !needed || values.some((value) => needed.includes(value));
  });
}

function checkFlavors(
  { name, worker, path }: Pool,
  region: string | undefined,
  profiles: readonly Profile<CloudProfileConfig>[],
): Violation[] {
  const { type, image: { name: image = "", version = "" } = {} } = worker.machine ?? {};
  const indexes = profiles.map(indexOf);
  const machine = indexes.find(({ types }) => types.has(type))?.types.get(type);
  const entries = indexes.flatMap((index) => index.entries.get(`${image}@${version}`) ?? []);
  if (!machine || entries.length === 0 || entries.some(({ entry }) => !entry.capabilityFlavors?.length)) return [];
  const flavors = entries.flatMap(({ entry }) => entry.capabilityFlavors ?? []);
  if (flavors.some((flavor) => suits(flavor, machine) && flavor.regions?.some((each) => each.name === region)))
    return [];
  const message =
    `pool ${show(name)} cannot get machines: in region ${show(region)}, no flavor of ${describeVersion({ image, version })} ` +
    `suits machine type ${show(type)}; use another version or type, or add such an AMI to the profile`;
  return [{ path: path.child("machine", "image", "version"), message, needs: [path.child("machine"), regionPath] }];
}

export const imageInRegion: Rule = aws.shootRule({
  id: "aws/image-in-region",
  summary: "A pool's image version must have an AMI in the Shoot's region that suits the pool's machine type.",
  why: "An AMI exists in one region and for one architecture. Once a profile drops it, the provider refuses every update of the Shoot.",
  fix: "Choose a version that has an AMI in the region, or ask the profile's owner to add one.",
  example: { change: { "/spec/provider/workers/0/machine/image/version": "1592.9.0" } },
  check(shoot) {
    const missing = checkArchitectures(shoot);
    const { base, additions } = shoot.profile;
    const profiles = [additions, base].filter((profile) => profile !== undefined);
    if (!base?.spec.machineCapabilities?.length || profiles.some(({ faults }) => faults.unreadable.length > 0))
      return missing;
    const reported = new Set(missing.map(({ path }) => String(path)));
    const unsuited = shoot.pools.flatMap((pool) => checkFlavors(pool, shoot.spec.region, profiles));
    return [...missing, ...unsuited.filter(({ path }) => !reported.has(String(path)))];
  },
});
