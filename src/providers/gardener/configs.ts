import { schemaCheck, type SchemaCheck } from "../../schema/check.js";

/** The types of one provider's configs. */
export interface Configs {
  infrastructure: object;
  controlPlane: object;
  worker: object;
  profile: object;
}

export type ConfigChecks = Readonly<Record<keyof Configs, SchemaCheck>>;

/** A provider's schemas are found by its type. */
export function configChecks(type: string): ConfigChecks {
  return {
    infrastructure: schemaCheck(`${type}-infrastructure-config`),
    controlPlane: schemaCheck(`${type}-control-plane-config`),
    worker: schemaCheck(`${type}-worker-config`),
    profile: schemaCheck(`${type}-cloud-profile-config`),
  };
}

export function configGroup(type: string): string {
  return `${type}.provider.extensions.gardener.cloud`;
}
