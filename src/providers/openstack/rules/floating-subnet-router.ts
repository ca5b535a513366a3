import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { openstack } from "../kinds.js";
import { networksPath } from "../paths.js";

export const floatingSubnetRouter: Rule = openstack.shootRule({
  id: "openstack/floating-subnet-router",
  summary: "floatingPoolSubnetName cannot be combined with an existing router.",
  why: "The name selects the gateway subnet of a new router. An existing router already has a gateway.",
  fix: "Remove floatingPoolSubnetName or networks.router.",
  example: {
    change: {
      "/spec/provider/infrastructureConfig/floatingPoolSubnetName": "external-1",
      "/spec/provider/infrastructureConfig/networks/router": { id: "7a1d3c90-52be-4f0c-8d11-6e94b2c7a007" },
    },
  },
  *check({ infrastructure }) {
    const subnet = infrastructure?.floatingPoolSubnetName;
    if (subnet === undefined || !infrastructure?.networks?.router) return;
    yield {
      path: networksPath.child("router"),
      message: `an existing router cannot be combined with floatingPoolSubnetName ${show(subnet)}; remove one of them`,
    };
  },
});
