// The variables of a Flux Kustomization.
import { childOf } from "../../engine/json.js";
import type { Manifest } from "../../input/manifest.js";
import type { Position } from "../../input/source.js";
import { locatedEntries, locatedItems, locatedWith, type Located } from "../located.js";
import type { Deployment, Doubt, Source } from "../source.js";
import type { Deployer, FollowSetting } from "./deployer.js";
import { referredBy } from "./flux.js";

export const UNKNOWN_VALUES =
  'only the cluster can read the values that change here; move those that our objects use to a ConfigMap of this repository, or check them yourself and exempt "input/unread"';

export interface FluxVariables extends Pick<Source, "variables" | "unknownValues"> {
  readonly known: Deployment["variables"];
  readonly doubtsAbout: (ours: readonly Manifest[]) => Doubt[];
}

export function variablesOf(deployer: Deployer, setting: FollowSetting): FluxVariables {
  const [known, secret] = [new Map<string, Located>(), new Map<string, Located>()];
  /** References to what the repository does not have. */
  const absent: Located[] = [];
  const set = (entries: [string, Located][], isSecret: boolean): void => {
    for (const [name, value] of entries) {
      (isSecret ? known : secret).delete(name);
      (isSecret ? secret : known).set(name, value);
    }
  };
  for (const reference of locatedItems(deployer, "spec", "postBuild", "substituteFrom")) {
    const object = referredBy(reference, deployer, setting);
    const entries = object && ["data", "stringData"].flatMap((field) => locatedEntries(object, field));
    if (entries) set(entries, childOf(reference.value, "kind") === "Secret");
    else absent.push(reference);
  }
  set(locatedEntries(deployer, "spec", "postBuild", "substitute"), false);

  const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? ""));
  const variables = new Map<string, string | undefined>(
    Array.from(known, ([name, { value }]) => [name, textOf(value)]),
  );
  for (const name of secret.keys()) variables.set(name, undefined);
  const positions = new Map(Array.from(known, ([name, each]) => [name, (): Position => each.positionOf([])]));
  return {
    // Without a variable, Flux does not even fill the defaults.
    variables: variables.size + absent.length > 0 ? variables : undefined,
    known: { positions, mayLackSome: absent.length > 0 },
    unknownValues: locatedWith([locatedWith(secret, deployer), ...absent], deployer),
    doubtsAbout(ours) {
      const text = secret.size + absent.length > 0 ? JSON.stringify(ours.map(({ object }) => object)) : "";
      const left = new Set(Array.from(text.matchAll(/\$\{#?(\w+)/g), ([, name = ""]) => name));
      const used = [...left].sort().flatMap((name) => secret.get(name) ?? []);
      const parts = [...left].some((name) => !secret.has(name)) ? [...used, ...absent] : used;
      return [{ about: locatedWith(parts, deployer), reason: UNKNOWN_VALUES, sign: parts.length > 0, type: "edit" }];
    },
  };
}
