import { edited, example } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";

const warn = ["spec.provider.workers[0].machine.image.version"];
const mapping = "/spec/providerConfig/machineImages/0/versions/1";

/** Edits that leave a Shoot with one pool. */
const pool = (name, version, machine = {}) => ({
  "/spec/provider/workers/1": null,
  "/spec/provider/workers/0/machine": { type: "m1.large", image: { name, version }, ...machine },
});
const inRegion = (region) => ({ "/spec/region": region });
const onProfile = (name, kind = "CloudProfile") => ({ "/spec/cloudProfile": { kind, name } });
const having = (file, edits?) => [edited(example(file), edits)];

const openstack = (edits) => having("context/openstack-profile", edits);
const older = (machine?) => pool("gardenlinux", "1592.9.0", machine);
const onArm = { architecture: "arm64" };
const byName = openstack({ [`${mapping}/image`]: "gardenlinux-1592" });
const capable = onProfile("openstack-capabilities");
const team = onProfile("team", "NamespacedCloudProfile");
const teamProfile = (edits?) => having("valid/openstack-namespaced-profile", edits);
const statusOnly = teamProfile({
  "/spec/parent/name": "retired",
  "/status/cloudProfileSpec": example("context/openstack-profile").spec,
});

testRule("openstack/image-available", { base: "valid/openstack-shoot" }, [
  { name: "a mapped version", change: older() },
  {
    name: "in another region",
    change: { ...older(), ...inRegion("eu-2") },
    warn,
    message:
      'pool "web" cannot get machines: version "1592.9.0" of "gardenlinux" has no "amd64" image for region "eu-2", ' +
      'only "eu-1/amd64"; use another version, or add the image to the profile',
  },
  { name: "not under the upstream preset", preset: "upstream", change: older(onArm) },
  { name: "for another architecture", change: older(onArm), warn },
  { name: "both must meet", change: { ...pool("gardenlinux", "1877.4.0", onArm), ...inRegion("eu-2") }, warn },
  { name: "offered, but not mapped", change: older(), context: openstack({ [mapping]: null }), warn },
  { name: "no version", change: pool("gardenlinux", undefined, onArm) },
  { name: "a partial version", change: pool("gardenlinux", "1592", onArm) },
  { name: "no profile", change: { ...older(onArm), ...onProfile("retired") } },
  { name: "a faulty mapping", change: older(), context: openstack({ [`${mapping}/regions`]: "eu-1" }) },
  {
    name: "the machine type's architecture",
    change: older(),
    context: openstack({ "/spec/machineTypes/0/architecture": "arm64" }),
    warn,
  },
  {
    name: "a type without one is amd64",
    change: older(),
    context: openstack({ "/spec/machineTypes/0/architecture": null, [`${mapping}/regions/0/architecture`]: "arm64" }),
    warn,
  },
  {
    name: "an unknown type may fit",
    change: older({ type: "new" }),
    context: openstack({ [`${mapping}/regions/0/architecture`]: "arm64" }),
  },
  { name: "but not in a region without any image", change: { ...older({ type: "new" }), ...inRegion("eu-2") }, warn },
  { name: "an image name serves every region", change: { ...older(), ...inRegion("eu-2") }, context: byName },
  { name: "but only amd64", change: older(onArm), context: byName, warn },
  { name: "a flavor", change: { ...capable, ...pool("gardenlinux", "1877.4.0", onArm) } },
  {
    name: "a flavor in another region",
    change: { ...capable, ...pool("gardenlinux", "1877.4.0"), ...inRegion("eu-2") },
    warn,
  },
  {
    name: "a flavor's image name",
    change: { ...capable, ...pool("gardenlinux", "1877.4.0", onArm), ...inRegion("eu-2") },
    context: having("context/openstack-capabilities-profile", {
      "/spec/providerConfig/machineImages/0/versions/0/capabilityFlavors/1/image": "gardenlinux-arm64",
    }),
  },
  {
    name: "the machine type's capabilities",
    change: { ...capable, ...older() },
    context: having("context/openstack-capabilities-profile", {
      "/spec/machineTypes/0/capabilities/architecture": ["arm64"],
    }),
    warn,
  },
  { name: "a namespaced image", change: { ...team, ...pool("ubuntu", "24.4.0") }, context: teamProfile() },
  {
    name: "in another region",
    change: { ...team, ...pool("ubuntu", "24.4.0"), ...inRegion("eu-2") },
    context: teamProfile(),
    warn,
  },
  {
    name: "the parent's image with a new expiry date",
    change: { ...team, ...older() },
    context: teamProfile({ "/spec/machineImages/-": { name: "gardenlinux", versions: [{ version: "1592.9.0" }] } }),
  },
  { name: "the status stands in for the parent", change: { ...team, ...older(onArm) }, context: statusOnly, warn },
  { name: "a status that lags behind", change: { ...team, ...pool("ubuntu", "24.4.0") }, context: statusOnly },
  {
    name: "neither parent nor status",
    change: { ...team, ...pool("ubuntu", "24.4.0", onArm) },
    context: teamProfile({ "/spec/parent/name": "retired" }),
  },
]);

const [intel, ampere] = [{ type: "Standard_D4s_v5" }, { type: "Standard_D4ps_v5" }];
testRule("azure/image-available", { base: "valid/azure-shoot" }, [
  { name: "in any region", change: { ...pool("ubuntu", "24.4.0", intel), ...inRegion("polandcentral") } },
  { name: "a second entry", change: pool("gardenlinux", "1877.4.0", ampere) },
  { name: "no entry for the machine type", change: pool("ubuntu", "24.4.0", ampere), warn },
  { name: "a flavor", change: { ...onProfile("azure-capabilities"), ...pool("gardenlinux", "1877.4.0", ampere) } },
  {
    name: "no flavor",
    change: { ...onProfile("azure-capabilities"), ...pool("gardenlinux", "1877.4.0", ampere) },
    context: having("context/azure-capabilities-profile", {
      "/spec/providerConfig/machineImages/0/versions/0/capabilityFlavors/1": null,
    }),
    warn,
  },
  {
    name: "a version that a namespaced profile offers without an entry",
    change: { ...onProfile("azure-team", "NamespacedCloudProfile"), ...pool("ubuntu", "26.4.0", intel) },
    context: having("valid/azure-namespaced-profile", {
      "/spec/machineImages/-": { name: "ubuntu", versions: [{ version: "26.4.0" }] },
    }),
    warn,
  },
]);
