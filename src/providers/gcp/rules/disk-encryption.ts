import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { patternFormat, required } from "../../gardener/text-format.js";
import { gcp } from "../kinds.js";
import { accountEmail } from "../text-formats.js";

export const diskEncryption: Rule = gcp.shootRule({
  id: "gcp/disk-encryption",
  summary: "Disk encryption has a valid kmsKeyName. Its service account, if it has one, is valid.",
  why: "GCP creates no disk without the key.",
  fix: "Use the key's whole resource name, or remove encryption.",
  example: { change: { "/spec/provider/workers/1/providerConfig/volume": { encryption: {} } } },
  check: inPools({
    "volume.encryption.kmsKeyName": required(
      patternFormat(/^[\w/-]+$/, 250, "projects/PROJECT/locations/REGION/keyRings/RING/cryptoKeys/KEY"),
    ),
    "volume.encryption.kmsKeyServiceAccount": accountEmail,
  }),
});
