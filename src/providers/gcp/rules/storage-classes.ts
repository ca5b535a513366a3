import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { parseQuantity } from "../../formats/quantity.js";
import { fields } from "../../gardener/fields.js";
import { controlPlanePath } from "../../gardener/paths.js";
import { between, choice, required } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { Storage } from "../generated/types.js";
import { gcp } from "../kinds.js";

type HyperDisk = NonNullable<Storage["hyperDiskBalanced"]>;

const storagePath = controlPlanePath.child("storage");
const iops = { provisionedIopsOnCreate: required(between(1)) };
const throughput = {
  provisionedThroughputOnCreate: required({
    fits: (text: string) => parseQuantity(text) !== undefined,
    allowed: 'a quantity, such as "140Mi"',
  }),
};

const HYPERDISKS = [
  {
    key: "hyperDiskBalanced",
    className: "gce-sc-hd-balanced",
    checkFigures: fields<HyperDisk>({ ...iops, ...throughput }),
    without: [],
  },
  {
    key: "hyperDiskThroughput",
    className: "gce-sc-hd-throughput",
    checkFigures: fields<HyperDisk>(throughput),
    without: ["provisionedIopsOnCreate"],
  },
  {
    key: "hyperDiskExtreme",
    className: "gce-sc-hd-extreme",
    checkFigures: fields<HyperDisk>(iops),
    without: ["provisionedThroughputOnCreate"],
  },
] as const;

const checkDefault = fields<Storage>({
  defaultStorageClass: choice([
    "default",
    "gce-sc-hdd",
    "gce-sc-fast",
    ...HYPERDISKS.map(({ className }) => className),
  ]),
});

export const storageClasses: Rule = gcp.shootRule({
  id: "gcp/storage-classes",
  summary:
    "The default storage class is one that Gardener creates. An enabled hyperdisk class has exactly the figures that its type takes.",
  why: "Otherwise the cluster has no default class, or no volume of the class can be created.",
  fix: "Enable the class. Give a balanced one iops and throughput, a throughput one throughput, and an extreme one iops.",
  example: { change: { "/spec/provider/controlPlaneConfig/storage": { defaultStorageClass: "gce-sc-hd-balanced" } } },
  *check({ controlPlane }) {
    const storage = controlPlane?.storage;
    if (!storage) return;
    yield* checkDefault(storage, storagePath);
    for (const { key, className, checkFigures, without } of HYPERDISKS) {
      const [disk, path] = [storage[key], storagePath.child(key)];
      if (disk?.enabled) {
        yield* checkFigures(disk, path);
        yield* checkUnset(disk, without, path, `for ${key}`);
      } else if (storage.defaultStorageClass === className) {
        const message = `the class ${show(className)} is not enabled; set ${key}.enabled to true, or use another class`;
        yield { path: storagePath.child("defaultStorageClass"), message, needs: [path.child("enabled")] };
      }
    }
  },
});
