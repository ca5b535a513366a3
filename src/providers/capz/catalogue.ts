import type { Catalogue } from "../../engine/catalogue.js";
import { defineSchemaRule } from "../../engine/rule.js";
import { capz, vmKinds } from "./kinds.js";
import { azureClusters, azureMachinePools, azureMachines, clusters, machinePools } from "./resources.js";

const kinds = [...vmKinds, capz.machinePool];
const schema = defineSchemaRule("capz", kinds, {
  base: "valid/azure-machine",
  change: { "/spec/osDisk/diskSizeGb": 64 },
});

export const capzCatalogue: Catalogue = {
  kinds,
  rules: [schema],
  defaults: [],
  related: [clusters, azureClusters, azureMachines, machinePools, azureMachinePools],
};
