// A Shoot, as the extension for its network plugin reads it.
import type { FieldPath } from "../../engine/field-path.js";
import { isList, listAt, valueAt } from "../../engine/json.js";
import type { View } from "../../engine/kind.js";
import { stringMatches } from "../../engine/match-expression.js";
import type { Example, Violation } from "../../engine/rule.js";
import type { Upstream } from "../provider-releases.js";
import { fields, type FieldTable } from "./fields.js";
import type { Shoot } from "./generated/types.js";
import { ipFamiliesPath, kubernetesPath, networkingPath } from "./paths.js";
import { typedConfigKind, type TypedConfigKind } from "./typed-config.js";

export const networkConfigPath: FieldPath = networkingPath.child("providerConfig");
export const kubeProxyPath: FieldPath = kubernetesPath.child("kubeProxy");

/** Only `config` is checked. The Shoot's other fields are its provider's to report, and may have any type here. */
export interface NetworkView<Config> extends View {
  /** Empty if the Shoot has none. */
  readonly config: Config;
}

export function networkKind<Config extends object>(type: Upstream): TypedConfigKind<NetworkView<Config>> {
  return typedConfigKind("network", type, {
    matchExpression: stringMatches(["spec", "networking", "type"], `== '${type}'`),
    claims: (shoot) => (shoot as Shoot).spec?.networking?.type === type,
    isExempt: (shoot) => listAt((shoot as Shoot).spec?.provider?.workers, []).length === 0,
    view: ({ object, received, written, faults, circumstances }) => {
      const config = ((object as Shoot).spec?.networking?.providerConfig ?? {}) as Config;
      return { object, received, written, faults, circumstances, config };
    },
  });
}

export function inNetwork<Config>(table: FieldTable<NoInfer<Config>>): (view: NetworkView<Config>) => Violation[] {
  const check = fields<Config>(table);
  return ({ config }) => check(config, networkConfigPath);
}

/** With Gardener's default. Undefined if Gardener would refuse them. */
export function ipFamiliesOf({ object }: View): readonly unknown[] | undefined {
  const families = valueAt(object, ipFamiliesPath.segments) ?? [];
  if (!isList(families) || families.some((each) => each !== "IPv4" && each !== "IPv6")) return undefined;
  return families.length > 0 ? families : ["IPv4"];
}

export function networkExample(type: string, providerConfig: object, others: Example["change"] = {}): Example {
  const change = { "/spec/networking/type": type, "/spec/networking/providerConfig": providerConfig, ...others };
  return { base: "valid/openstack-shoot", change };
}
