import { schemaCheck, type SchemaCheck } from "../../schema/check.js";
import { describeRelease, UPSTREAM_RELEASES, type Upstream } from "../provider-releases.js";

/** The types of one provider's configs. */
export interface Configs {
  infrastructure: object;
  controlPlane: object;
  worker: object;
  profile: object;
}

export type ConfigChecks = Readonly<Record<keyof Configs, SchemaCheck>>;

/** The schema files are named after the provider type. */
export function configChecks(type: Upstream): ConfigChecks {
  const unknownKeys = { release: describeRelease(UPSTREAM_RELEASES[type]) };
  const check = (name: string): SchemaCheck =>
    schemaCheck(`${type}-${name}-config`, { unknownKeys, checksNullKeys: true });
  return {
    infrastructure: check("infrastructure"),
    controlPlane: check("control-plane"),
    worker: check("worker"),
    profile: check("cloud-profile"),
  };
}

export function configGroup(type: string): string {
  return `${type}.provider.extensions.gardener.cloud`;
}
