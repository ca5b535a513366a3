import { denyInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { azure } from "../kinds.js";
import { modeOf, vmoAnnotationPath } from "../mode.js";
import { natGatewayPath, zonedPath } from "../paths.js";

export const availabilitySetNat: Rule = azure.shootRule({
  id: "azure/availability-set-nat",
  levels: denyInStrict,
  summary: 'A non-zoned Shoot whose VMO annotation is "false" cannot have a NAT gateway.',
  why: "That value asks for an availability set, whose Basic load balancer does not work with a NAT gateway.",
  fix: "Disable the gateway. If your Gardener runs the Shoot on VMOs, as current versions do, remove the annotation.",
  example: {
    base: "valid/azure-availability-set-shoot",
    change: { "/spec/provider/infrastructureConfig/networks/natGateway": { enabled: true } },
  },
  *check(shoot) {
    if (!shoot.infrastructure?.networks?.natGateway?.enabled || modeOf(shoot) !== "availability-set") return;
    yield {
      path: natGatewayPath,
      message:
        'the VMO annotation "false" asks for an availability set, which cannot have a NAT gateway; ' +
        "disable the gateway, or remove the annotation if the Shoot runs on VMOs",
      needs: [zonedPath, vmoAnnotationPath],
    };
  },
});
