// The `find` of users' own rules.
import { withServerPart } from "../engine/catalogue.js";
import type { Inventory, RelatedResource } from "../engine/inventory.js";
import { stringAt } from "../engine/json.js";
import { groupOf, isKubeObject, isOfResource, versionOf, type KubeObject } from "../engine/kube-object.js";
import { memoize } from "../engine/memoize.js";
import { PolicyError } from "../engine/rule-settings.js";
import { show } from "../engine/wording.js";
import { catalogue } from "../providers/index.js";
import type { FoundKind, ObjectQuery } from "./custom-rule.js";

export interface FinderSettings {
  /** Whether the inventory keeps `everyKind`, as one from files does. */
  readonly findsEveryKind?: boolean | undefined;
  /** Called once for each kind that is found in files, and that a cluster's inventory would lack. */
  readonly note?: (message: string) => void;
}

const { kinds, related } = withServerPart(catalogue);
const KNOWN_RESOURCES = [
  ...kinds.map(({ resource }) => resource),
  ...related.filter(({ isIncidental }) => !isIncidental),
];

function freezeAll(value: unknown): void {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeAll);
}

/** A related object outlives the review, so a rule must not be able to edit it. */
export const frozenCopy: (object: KubeObject) => KubeObject = memoize((object) => {
  const copy = structuredClone(object);
  freezeAll(copy);
  return copy;
});

function resourceFor(id: string, found: FoundKind): RelatedResource {
  const { apiVersion, kind } = found;
  const known = KNOWN_RESOURCES.find((resource) => isOfResource({ apiVersion, kind }, resource));
  const { plural = known?.plural, namespaced = known?.namespaced } = found;
  if (typeof plural !== "string" || typeof namespaced !== "boolean") {
    throw new PolicyError(
      `rule ${id} needs "plural" and "namespaced" for ${show(kind)} in finds; see kubectl api-resources`,
    );
  }
  return { group: groupOf(apiVersion), versions: [versionOf(apiVersion)], kind, plural, namespaced };
}

/** Looks up related objects for all own rules, and knows which kinds the inventory must keep for them. */
export class Finder {
  readonly resources: RelatedResource[] = [];
  private readonly noted = new Set<string>();

  constructor(private readonly settings: FinderSettings) {}

  /** Each kind is kept once. */
  keep(resources: readonly RelatedResource[]): void {
    for (const resource of resources) {
      const { group, kind } = resource;
      if (!this.resources.some((each) => each.group === group && each.kind === kind)) this.resources.push(resource);
    }
  }

  keepDeclared(id: string, finds: readonly FoundKind[]): void {
    this.keep(finds.map((found) => resourceFor(id, found)));
  }

  find(id: string, query: ObjectQuery, ownNamespace: string, inventory: Inventory): KubeObject | undefined {
    if (!isKubeObject(query)) throw new Error("find takes { apiVersion, kind, namespace, name }");
    const resource = this.resources.find((each) => isOfResource(query, each)) ?? this.undeclared(id, query);
    const name = stringAt(query, ["name"]);
    const found = name && inventory.get(resource, stringAt(query, ["namespace"]) || ownNamespace, name);
    return found ? frozenCopy(found) : undefined;
  }

  /** A cluster's inventory lacks the kind, and "not found" would be a guess. */
  private undeclared(id: string, { apiVersion, kind }: ObjectQuery): RelatedResource {
    const advice = `to find ${show(kind)} objects in a cluster, add that kind to "finds" in the rule`;
    if (!this.settings.findsEveryKind) throw new Error(advice);
    if (!this.noted.has(kind)) this.settings.note?.(`rule ${id}: ${advice}`);
    this.noted.add(kind);
    return { group: groupOf(apiVersion), versions: [versionOf(apiVersion)], kind, plural: "", namespaced: true };
  }
}
