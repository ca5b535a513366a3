import { isObject } from "../../../engine/json.js";
import type { Rule } from "../../../engine/rule.js";
import { frozenInfrastructure, zeroAsUnset } from "../../gardener/frozen.js";
import { aws } from "../kinds.js";

export const infrastructureImmutable: Rule = aws.shootRule({
  id: "aws/infrastructure-immutable",
  summary:
    "enableDedicatedTenancyForVPC cannot change, dualStack cannot be turned off, and elasticFileSystem cannot change once it is written.",
  why: "The provider does not rebuild the VPC, its load balancers or the file system. It even tells an omitted value from false.",
  fix: "Restore the value exactly as it was written.",
  example: { before: {}, change: { "/spec/provider/infrastructureConfig/enableDedicatedTenancyForVPC": true } },
  checkUpdate: frozenInfrastructure([
    {
      path: "elasticFileSystem",
      onceSet: true,
      read: (settings) => (isObject(settings) ? { enabled: false, ...settings } : settings),
    },
    "enableDedicatedTenancyForVPC",
    { path: "dualStack.enabled", onceSet: true, read: zeroAsUnset },
  ]),
});
