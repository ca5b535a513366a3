// A profile with a history, and Shoots on its older versions.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { edited, example } from "./examples.js";
import { shoot, yaml } from "./gitops.js";

export const NOW = "--now=2030-01-01";
export const SOON = { classification: "deprecated", expirationDate: "2030-01-20T00:00:00Z" };

const KUBERNETES = [
  { version: "1.36.0", classification: "preview" },
  { version: "1.35.1" },
  { version: "1.34.3", classification: "preview" },
  { version: "1.34.2" },
  { version: "1.33.4" },
  { version: "1.33.2", ...SOON },
  { version: "1.32.9", ...SOON },
  { version: "1.31.7", classification: "deprecated", expirationDate: "2029-06-01T00:00:00Z" },
];

const IMAGES = [
  { version: "2000.0.0", classification: "preview" },
  { version: "1877.4.0", inPlaceUpdates: { supported: true, minVersionForUpdate: "1592.0.0" } },
  { version: "1592.9.0", kubeletVersionConstraint: "< 1.34", inPlaceUpdates: { supported: true } },
  { version: "1443.3.0", inPlaceUpdates: { supported: true }, ...SOON, expirationDate: "2030-01-10T00:00:00Z" },
];

export function profileWith({
  kubernetes = KUBERNETES as object[],
  images = IMAGES as { version: string }[],
  updateStrategy = "major",
} = {}) {
  const mapped = images.map(({ version }) => ({ version, regions: [{ name: "eu-1", id: "an-image" }] }));
  return yaml(
    edited(example("context/openstack-profile"), {
      "/spec/kubernetes/versions": kubernetes,
      "/spec/machineImages/0": { name: "gardenlinux", updateStrategy, versions: images },
      "/spec/providerConfig/machineImages/0/versions": mapped,
    }),
  );
}

/** The versions are text for the file, with their quotes. `pool` adds lines to the one pool. */
export const shootOn = (
  version: string,
  { name = "shop", image = "1877.4.0", purpose = "production", pool = [] as string[] } = {},
) =>
  shoot("m1.large", name)
    .replace("version: 1.33.4", () => `version: ${version}`)
    .replace("version: 1877.4.0", () => `version: ${image}`)
    .replace("purpose: production", () => `purpose: ${purpose}`) + pool.map((line) => `        ${line}\n`).join("");

export const withLabels = (text: string, labels: string) =>
  text.replace("\nspec:", () => `\n  labels: { ${labels} }\nspec:`);

/** Each as `name [pool] [image] from to [later...]`. */
export const stepsIn = ({ upgrades }: { upgrades? }) =>
  upgrades.map(({ object, pool, image, from, to, later }) =>
    [object.name, pool, image, from, to, ...later].filter(Boolean).join(" "),
  );

export const contentsOf = (folder: string, files: object) =>
  Object.fromEntries(Object.keys(files).map((file) => [file, readFileSync(join(folder, file), "utf8")]));
