// From some Kubernetes minor on, only chosen fields of a WorkerConfig roll a pool. Before, almost any change to its text does.
import { differences } from "../../../engine/difference.js";
import { canonicalJson, isList, isObject } from "../../../engine/json.js";
import { hasNullKeys, withNullKeys } from "../../../engine/null-keys.js";
import { parseQuantity, roundUp } from "../../formats/quantity.js";
import { settingInput, type Cause, type HashInput, type Item, type PoolSource } from "./input.js";
import { isAtLeast, kubernetesVersionOf } from "./kubernetes-version.js";

interface WithNodeTemplate {
  nodeTemplate?: Partial<Record<"capacity" | "virtualCapacity", Record<string, string | number>>>;
}

export interface HashedFields<Config> {
  readonly fromMinor: number;
  /** The fields that count beside the node template's capacity, in the order of the hash, with their defaults. */
  readonly chosen: (config: Partial<Config>) => Config;
  /** A field that is hashed as `key=value`. */
  readonly labelled?: string;
}

/** These fields of a block that may be absent, in this order. */
export function inOrder<Block extends object>(block: Block | undefined, ...keys: (keyof Block)[]): Block {
  return Object.fromEntries(keys.map((key) => [key, block?.[key]])) as Block;
}

function wholeNumber(amount: unknown): string | undefined {
  if (typeof amount !== "string" && typeof amount !== "number") return undefined;
  const quantity = parseQuantity(amount);
  return String(quantity ? roundUp(quantity) : amount);
}

function capacityItems({ nodeTemplate }: WithNodeTemplate): Item[] {
  return Object.entries(nodeTemplate?.capacity ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, amount]) => `${key}=${wholeNumber(amount) ?? ""}`);
}

function fieldItems(value: unknown, labelled: string | undefined, key = ""): Item[] {
  if (isList(value)) return value.flatMap((item) => fieldItems(item, labelled));
  if (isObject(value)) return Object.entries(value).flatMap(([name, field]) => fieldItems(field, labelled, name));
  const text = (value as string | number | boolean | undefined)?.toString();
  return text === undefined ? [] : [key === labelled ? `${key}=${text}` : text];
}

/** The config's text, including keys that hold null, but without `virtualCapacity`. */
function hashedText(normalized: WithNodeTemplate | undefined): WithNodeTemplate | undefined {
  const config = withNullKeys(normalized) as WithNodeTemplate | undefined;
  if (!config?.nodeTemplate?.virtualCapacity) return config;
  const { capacity } = config.nodeTemplate;
  return { ...config, nodeTemplate: capacity === undefined ? undefined : { capacity } };
}

function isRespelledCapacity({ path, from, to }: Cause): boolean {
  return path.parent?.last === "capacity" && wholeNumber(from) === wholeNumber(to);
}

export function workerConfigInput<Config extends WithNodeTemplate>(hashed: HashedFields<Config>): HashInput {
  const { fromMinor, chosen, labelled } = hashed;
  const configOf = ({ worker }: PoolSource): Config | undefined => worker.providerConfig as Config | undefined;
  const fieldsOf = (config: Partial<Config> = {}): object => ({
    nodeTemplate: { capacity: config.nodeTemplate?.capacity ?? {} },
    ...chosen(config),
  });
  return settingInput({
    read(pool) {
      const config = configOf(pool);
      // The last item makes two configs differ if only their null keys do.
      return [config, kubernetesVersionOf(pool), hasNullKeys(config) && withNullKeys(config)] as const;
    },
    items([config, version]) {
      if (!config) return [];
      if (!isAtLeast(version, fromMinor)) return [canonicalJson(hashedText(config))];
      return [...capacityItems(config), ...fieldItems(chosen(config), labelled)];
    },
    causes(before, after) {
      const path = after.path.child("providerConfig");
      if (isAtLeast(kubernetesVersionOf(after), fromMinor)) {
        const all = [...differences(fieldsOf(configOf(before)), fieldsOf(configOf(after)), path)];
        const changes = all.filter((change) => !isRespelledCapacity(change));
        // An empty text that comes or goes with its block is a cause only if the block has nothing else.
        const written = changes.filter(({ from = "", to = "" }) => from !== to);
        return written.length > 0 ? written : changes;
      }
      const [from, to] = [hashedText(configOf(before)), hashedText(configOf(after))];
      const changes = [...differences(from, to, path)];
      // When a whole config is added or removed, its settings are more useful causes than its apiVersion and kind.
      const settings = changes.filter((change) => change.path.last !== "apiVersion" && change.path.last !== "kind");
      return settings.length > 0 || changes.length === 0 ? settings : [{ path, from: from && {}, to: to && {} }];
    },
  });
}
