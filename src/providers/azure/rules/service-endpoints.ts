import type { Rule } from "../../../engine/rule.js";
import { inInfrastructure } from "../../gardener/fields.js";
import { patternFormat } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";

const endpointName = patternFormat(
  /^Microsoft\.[A-Za-z0-9.]+$/,
  120,
  'a name such as "Microsoft.Storage", of at most 120 letters, digits and dots',
);

export const serviceEndpointNames: Rule = azure.shootRule({
  id: "azure/service-endpoints",
  summary: "A service endpoint must have the form Microsoft.Service.",
  why: "Azure refuses a subnet with an endpoint that it does not know.",
  fix: "Use the service's name as Azure writes it, such as Microsoft.Storage.",
  example: { change: { "/spec/provider/infrastructureConfig/networks/serviceEndpoints": ["Storage"] } },
  check: inInfrastructure({
    "networks.serviceEndpoints[]": endpointName,
    "networks.zones[].serviceEndpoints[]": endpointName,
  }),
});
