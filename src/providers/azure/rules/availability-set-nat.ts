import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { azure } from "../kinds.js";
import { modeOf, vmoAnnotationPath } from "../mode.js";
import { natGatewayPath, zonedPath } from "../paths.js";

export const availabilitySetNat: Rule = defineRule({
  id: "azure/availability-set-nat",
  kinds: [azure.shoot],
  levels: denyInStrict,
  summary: "A Shoot on an availability set has no NAT gateway.",
  why: "A non-zoned Shoot without the VMO annotation has a Basic load balancer, which cannot be combined with one.",
  fix:
    "Disable the gateway, or create the Shoot zoned or with the VMO annotation. " +
    "If your Gardener puts every non-zoned Shoot on VMOs, use --preset upstream.",
  example: {
    base: "valid/azure-availability-set-shoot",
    change: { "/spec/provider/infrastructureConfig/networks/natGateway": { enabled: true } },
  },
  *check(shoot) {
    if (!shoot.infrastructure?.networks?.natGateway?.enabled || modeOf(shoot) !== "availability-set") return;
    yield {
      path: natGatewayPath,
      message:
        "a non-zoned Shoot without the VMO annotation is on an availability set, which allows no NAT gateway; " +
        "disable it, or create the Shoot zoned or on VMOs; if your Gardener needs no annotation for VMOs, relax this rule",
      needs: [zonedPath, vmoAnnotationPath],
    };
  },
});
