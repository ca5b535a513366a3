import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import { choice, patternFormat } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { WorkerConfig } from "../generated/types.js";
import { aws } from "../kinds.js";
import { idFormat } from "../text-formats.js";

const PREFERENCE = "capacityReservationPreference";
const ID = "capacityReservationId";
const ARN = "capacityReservationResourceGroupArn";
const ONLY_RESERVED = "capacity-reservations-only";

const checkValues = fields<NonNullable<WorkerConfig["capacityReservation"]>>({
  [PREFERENCE]: choice(["open", "none", ONLY_RESERVED]),
  [ID]: idFormat("cr"),
  [ARN]: patternFormat(
    /^arn:[\w-]+:resource-groups:[\w+=,.@/:-]+$/,
    255,
    "arn:aws:resource-groups:REGION:ACCOUNT:group/NAME",
  ),
});

export const capacityReservation: Rule = aws.shootRule({
  id: "aws/capacity-reservation",
  summary:
    "A capacity reservation has at most one valid id or ARN. Beside either, the preference is omitted or capacity-reservations-only.",
  why: "The preferences open and none contradict a named reservation.",
  fix: "Name one reservation or group, or set only a preference.",
  example: {
    change: {
      "/spec/provider/workers/1/providerConfig/capacityReservation": {
        capacityReservationPreference: "open",
        capacityReservationId: "cr-0a1b2c3d",
      },
    },
  },
  *check({ pools }) {
    for (const { config: { capacityReservation: settings } = {}, configPath } of pools) {
      if (!settings) continue;
      const path = configPath.child("capacityReservation");
      yield* checkValues(settings, path);
      const { [PREFERENCE]: preference = ONLY_RESERVED, [ID]: id, [ARN]: arn } = settings;
      if (preference !== ONLY_RESERVED && (id ?? arn) !== undefined) {
        const message = `${PREFERENCE} cannot be ${show(preference)} beside an id or ARN; remove it, or use "${ONLY_RESERVED}"`;
        yield { path: path.child(PREFERENCE), message };
      }
      if (arn !== undefined) yield* checkUnset(settings, [ID], path, `together with ${ARN}`);
    }
  },
});
