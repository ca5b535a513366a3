import type { Rule } from "../../../engine/rule.js";
import { inControlPlane } from "../../gardener/fields.js";
import { patternFormat } from "../../gardener/text-format.js";
import { aws } from "../kinds.js";

export const ingressClass: Rule = aws.shootRule({
  id: "aws/ingress-class",
  summary: "The ingressClassName of the load balancer controller must be a valid name.",
  why: "It becomes the name of an IngressClass.",
  fix: "Correct the name, or remove it.",
  example: { change: { "/spec/provider/controlPlaneConfig/loadBalancerController": { ingressClassName: "ALB" } } },
  check: inControlPlane({
    "loadBalancerController.ingressClassName": patternFormat(
      /^[a-z0-9.-]+$/,
      253,
      "1 to 253 lower-case letters, digits, . or -",
    ),
  }),
});
