import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { patternFormat } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";
import { armIdPattern } from "../text-formats.js";

const reservationGroupId = patternFormat(
  /^\/subscriptions\/[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\/resourceGroups\/[\w().-]+\/providers\/Microsoft\.Compute\/CapacityReservationGroups\/[\w.-]+$/,
  512,
  `${armIdPattern("Microsoft.Compute/CapacityReservationGroups")}, with exactly these capitals`,
);

export const capacityReservation: Rule = azure.shootRule({
  id: "azure/capacity-reservation",
  summary:
    "capacityReservationGroupID must be the resource id of a capacity reservation group, spelt with CapacityReservationGroups.",
  why: "A machine is attached to the group, not to one reservation in it. Azure ignores case in an id, but Gardener accepts only this spelling.",
  fix: "Use the full resource id of the group, with a capital C. In an existing pool, a new spelling replaces the machines.",
  example: {
    change: { "/spec/provider/workers/1/providerConfig/capacityReservation": { capacityReservationGroupID: "batch" } },
  },
  check: inPools({ "capacityReservation.capacityReservationGroupID": reservationGroupId }),
});
