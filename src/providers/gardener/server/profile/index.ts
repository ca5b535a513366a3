import type { ServerRule } from "../../../../engine/rule.js";
import { withConstraints } from "../schema-check.js";
import { profileCapabilities } from "./capabilities.js";
import { afterDropping } from "./dropped.js";
import { profileEntries } from "./entries.js";
import { versionInUse } from "./in-use.js";
import { profileParent } from "./parent.js";
import { upgradePath } from "./upgrade-path.js";
import { profileVersions } from "./versions.js";

export const profileRules: readonly ServerRule[] = [
  ...[profileEntries, profileVersions, profileCapabilities, profileParent].map(withConstraints).map(afterDropping),
  versionInUse,
  upgradePath,
];
