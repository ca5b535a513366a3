import { parseArmId, type ArmId } from "../formats/arm-id.js";
import { isBareUuid } from "../formats/uuid.js";
import { patternFormat, type TextFormat } from "../gardener/text-format.js";

export const groupName: TextFormat = patternFormat(
  /^[\w().-]+[\w()-]$/,
  90,
  "2 to 90 letters, digits or any of _-.() that do not end in a dot",
);

export const vnetName: TextFormat = patternFormat(
  /^[A-Za-z0-9][\w.-]*\w$/,
  64,
  "2 to 64 letters, digits or any of _-. that start with a letter or digit and end with one or _",
);

export const plainName: TextFormat = patternFormat(
  /^[A-Za-z0-9][\w-]{2,}$/,
  120,
  "3 to 120 letters, digits, _ or - that start with a letter or digit",
);

export const ipName: TextFormat = patternFormat(
  /^[A-Za-z0-9][\w-]*$/,
  80,
  "1 to 80 letters, digits, _ or - that start with a letter or digit",
);

/** An id whose subscription, if it has one, is a UUID, and whose resource group has a valid name. */
export function parseSoundArmId(text: string): ArmId | undefined {
  const id = parseArmId(text);
  if (id?.subscription !== undefined && !isBareUuid(id.subscription)) return undefined;
  return id?.resourceGroup === undefined || groupName.fits(id.resourceGroup) ? id : undefined;
}

/** How a message spells the id of a resource of this type. */
export function armIdPattern(type: string): string {
  return `/subscriptions/UUID/resourceGroups/GROUP/providers/${type}/NAME`;
}
