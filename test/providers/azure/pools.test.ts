import { testRule } from "../../support/rule-tester.js";
import { fields, POOLS } from "../../support/shoot-fields.js";

const base = "valid/azure-shoot";
const pool = `${POOLS}/1`;
const config = `${pool}/providerConfig`;
const provider = "/subscriptions/3d9f6b1e-52c4-4a7b-8e10-b6a2c9d4f781/resourceGroups/team/providers/Microsoft.Compute";

const disks = (length: number) => ({
  [`${pool}/dataVolumes`]: Array.from({ length }, (_, index) => ({ name: `d${index}`, type: "t", size: "8Gi" })),
});
testRule("azure/volumes", { base }, [
  {
    name: "no volume",
    change: { [`${pool}/volume`]: null },
    deny: fields(pool, "volume"),
    message: 'pool "data" has no volume; add one with a type and a size',
  },
  {
    name: "an incomplete volume",
    change: { [`${pool}/volume`]: { encrypted: false } },
    deny: fields(`${pool}/volume`, "type", "size", "encrypted"),
  },
  {
    name: "an incomplete data volume",
    change: { [`${pool}/dataVolumes/0`]: { size: "", encrypted: true } },
    deny: fields(`${pool}/dataVolumes/0`, "type", "size", "encrypted"),
  },
  { name: "64 data volumes", change: disks(64) },
  { name: "65", change: disks(65), deny: fields(pool, "dataVolumes") },
]);

const caching = `${config}/volume/caching`;
testRule("azure/disk-caching", { base }, [
  { name: "a mode", change: { [caching]: "None" } },
  {
    name: "lower case",
    change: { [caching]: "readonly" },
    deny: fields(caching),
    message: 'caching "readonly" is not valid; use one of "ReadOnly", "None", "ReadWrite"',
  },
  { name: "empty", change: { [caching]: "" }, deny: fields(caching) },
]);

const volume = `${config}/dataVolumes/0`;
const imageRef = {
  urn: "acme:sample:data.1:3.0.1",
  id: `${provider}/images/sample`,
  communityGalleryImageID: "/CommunityGalleries/a/Images/b/Versions/1.0",
  sharedGalleryImageID: "/SharedGalleries/a/Images/b/Versions/1.0",
};
const scratch = (reference: object) => ({ [volume]: { name: "scratch", imageRef: reference } });
const everyField = fields(`${volume}/imageRef`, ...Object.keys(imageRef));
const respelt = (respell: (text: string) => string) =>
  scratch(Object.fromEntries(Object.entries(imageRef).map(([key, text]) => [key, respell(text)])));
testRule("azure/data-volume-image", { base }, [
  { name: "every reference at once", change: scratch(imageRef) },
  {
    name: "an unknown volume",
    change: { [volume]: { name: "cache", imageRef } },
    deny: fields(volume, "name"),
    message: 'pool "data" has no data volume "cache"; use "scratch", or remove these settings',
  },
  { name: "the same without an image", change: { [volume]: { name: "cache" } } },
  { name: "no reference", change: scratch({}), deny: fields(volume, "imageRef") },
  { name: "empty references", change: respelt(() => ""), deny: everyField },
  {
    name: "long references",
    change: respelt((text) => text.padEnd(513, "0")),
    deny: everyField.filter((field) => !field.endsWith(".id")),
  },
  { name: "lower case", change: respelt((text) => text.toLowerCase()), deny: everyField.slice(2) },
  { name: "an unsound id", change: scratch({ id: "/subscriptions/prod" }), deny: fields(volume, "imageRef/id") },
]);

const uri = `${config}/diagnosticsProfile/storageURI`;
const account = "https://logs.blob.core.windows.net";
testRule("azure/diagnostics-uri", { base }, [
  { name: "a container", change: { [uri]: `${account}/nodes` } },
  ...[
    "",
    `${account}/`,
    `${account}/a b`,
    `${account}/%zz`,
    `${account}:x/a`,
    "https://ab.blob.core.windows.net/a",
  ].map((text) => ({ name: `no container: ${text}`, change: { [uri]: text }, deny: fields(uri) })),
  {
    name: "a signature is not shown",
    change: { [uri]: "http://logs/a?sig=secret" },
    deny: fields(uri),
    message: "storageURI (hidden) is not valid; use https://ACCOUNT.blob.core.windows.net/CONTAINER, or remove it",
  },
]);

testRule("azure/in-place-immutable", { base, before: { [`${pool}/updateStrategy`]: "AutoInPlaceUpdate" } }, [
  {
    name: "a signature is not shown",
    change: { [uri]: `${account}/a?sig=secret` },
    deny: fields(config),
    message:
      'providerConfig cannot change at diagnosticsProfile.storageURI from unset to (hidden) while pool "data" is updated in place; restore it, or replace that pool',
  },
]);

const settings = { apiVersion: "azure.provider.extensions.gardener.cloud/v1alpha1", kind: "WorkerConfig" };
const atVersion = (version: string, more = {}) => ({
  "/spec/kubernetes/version": version,
  [config]: { ...settings, ...more },
});
const withNull = { [config]: { ...settings, volume: null } };
testRule("azure/pool-replaced", { base }, [
  { name: "a new null below 1.35", before: atVersion("1.34.1"), change: withNull, warn: fields(config, "volume") },
  { name: "a new null from 1.35 on", before: atVersion("1.35.0"), change: withNull },
  { name: "a null that stays", before: atVersion("1.34.1", { volume: null }), change: { [`${pool}/maximum`]: 9 } },
  {
    name: "a null that becomes a setting",
    before: atVersion("1.34.1", { diagnosticsProfile: null }),
    change: { [uri]: `${account}/a?sig=secret` },
    warn: fields(uri),
  },
]);

const reservation = `${config}/capacityReservation/capacityReservationGroupID`;
testRule("azure/capacity-reservation", { base }, [
  { name: "a group", change: { [reservation]: `${provider}/CapacityReservationGroups/g` } },
  {
    name: "a small c",
    change: { [reservation]: `${provider}/capacityReservationGroups/g` },
    deny: fields(reservation),
  },
  {
    name: "no resource group",
    change: { [reservation]: "/subscriptions/s/providers/Microsoft.Compute/CapacityReservationGroups/g" },
    deny: fields(reservation),
  },
  {
    name: "a slash at the end",
    change: { [reservation]: `${provider}/CapacityReservationGroups/g/` },
    deny: fields(reservation),
  },
  {
    name: "a reservation in it",
    change: { [reservation]: `${provider}/CapacityReservationGroups/g/capacityReservations/r` },
    deny: fields(reservation),
  },
  {
    name: "a name",
    change: { [reservation]: "g" },
    deny: fields(reservation),
    message:
      'capacityReservationGroupID "g" is not valid; use /subscriptions/UUID/resourceGroups/GROUP/providers/Microsoft.Compute/CapacityReservationGroups/NAME, with exactly these capitals',
  },
]);

const controller = `${config}/volume/diskControllerType`;
testRule("azure/disk-controller", { base }, [
  { name: "SCSI", change: { [controller]: "SCSI" } },
  { name: "NVMe", change: { [controller]: "NVMe" } },
  { name: "empty", change: { [controller]: "" }, deny: fields(controller) },
  {
    name: "another case",
    change: { [controller]: "NVME" },
    deny: fields(controller),
    message: 'diskControllerType "NVME" is not valid; use one of "NVMe", "SCSI"',
  },
]);
