import { FieldPath } from "../../../engine/field-path.js";
import { annotationOf } from "../../../engine/kube-object.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show, showAll } from "../../../engine/wording.js";
import { isTrueInGo } from "../../formats/go-boolean.js";
import { checkRequired } from "../../gardener/text-format.js";
import type { Networks } from "../generated/types.js";
import { azure } from "../kinds.js";
import { modeOf } from "../mode.js";
import { networksOf, vnetKindOf, vnetKindPaths } from "../networks.js";
import {
  existingSubnetPath,
  natGatewayPath,
  networksPath,
  subnetsPath,
  vnetPath,
  vnetRangePath,
  workerRangePath,
  zonedPath,
} from "../paths.js";
import { plainName } from "../text-formats.js";

const NO_OUTBOUND_ANNOTATION = "azure.provider.extensions.gardener.cloud/disable-default-outbound-access";

/** Gardener never changes an existing subnet, so it refuses every setting for one. */
function* checkExistingSubnet(networks: Networks, shoot: object): Iterable<Violation> {
  yield* checkRequired(plainName, networks.subnet ?? {}, "name", existingSubnetPath);
  for (const key of ["name", "resourceGroup"] as const) {
    if (networks.vnet?.[key] !== undefined) continue;
    yield { path: vnetPath.child(key), message: `an existing subnet needs an existing VNet; set the VNet's ${key}` };
  }
  for (const key of ["workers", "zones", "natGateway", "serviceEndpoints"] as const) {
    const value = networks[key];
    if (value === undefined || (Array.isArray(value) && value.length === 0)) continue;
    yield {
      path: networksPath.child(key),
      message: `${key} cannot be combined with an existing subnet, which is set up in Azure; remove one of them`,
      restsOn: value,
    };
  }
  if (!isTrueInGo(annotationOf(shoot, NO_OUTBOUND_ANNOTATION))) return;
  yield {
    path: FieldPath.of("metadata", "annotations").entry(NO_OUTBOUND_ANNOTATION),
    message:
      "the annotation has no effect on an existing subnet; remove it, and turn off the subnet's default outbound access in Azure",
  };
}

function* checkMultiSubnet(
  { workers, natGateway, serviceEndpoints, vnet }: Networks,
  zoned: boolean,
): Iterable<Violation> {
  if (workers !== undefined) {
    yield {
      path: workerRangePath,
      message: `workers ${show(workers)} cannot be combined with zones; remove one of them`,
    };
  }
  if (!zoned) {
    yield {
      path: subnetsPath,
      message: "only a zoned Shoot can have a subnet per zone; use workers instead, or create a zoned Shoot",
      needs: [zonedPath],
    };
  }
  if (natGateway) {
    yield {
      path: natGatewayPath,
      message: "with a subnet per zone, each zone has its own natGateway; move it into zones, or remove it",
      restsOn: natGateway,
    };
  }
  if (serviceEndpoints?.length) {
    yield {
      path: networksPath.child("serviceEndpoints"),
      message: `with a subnet per zone, each zone has its own serviceEndpoints; move ${showAll(serviceEndpoints)} into zones`,
      restsOn: serviceEndpoints,
    };
  }
  if (vnetKindOf(vnet) === "implicit") {
    yield {
      path: vnetRangePath,
      message: "a subnet per zone needs a VNet; set cidr, or the name and resourceGroup of an existing one",
      needs: vnetKindPaths,
    };
  }
}

export const subnetLayout: Rule = azure.shootRule({
  id: "azure/subnet-layout",
  summary:
    "A Shoot needs one new subnet (workers), one subnet per zone (zones), or an existing subnet (subnet). " +
    "A subnet per zone needs a zoned Shoot and a VNet, and each zone then sets its own NAT gateway and service endpoints. " +
    "An existing subnet needs an existing VNet, and takes no NAT gateway, service endpoints or annotation on outbound access.",
  why: "The layouts exclude each other, and the settings of one are ignored in the others.",
  fix: "Set one of networks.workers, networks.zones and networks.subnet, and use only the settings of that layout.",
  example: {
    base: "valid/azure-multi-subnet-shoot",
    change: { "/spec/provider/infrastructureConfig/networks/workers": "10.180.64.0/19" },
  },
  *check(shoot) {
    const networks = networksOf(shoot);
    if (networks?.subnet) {
      yield* checkExistingSubnet(networks, shoot.object);
    } else if (networks?.zones?.length) {
      yield* checkMultiSubnet(networks, modeOf(shoot) === "zoned");
    } else if (networks && networks.workers === undefined) {
      yield {
        path: workerRangePath,
        message:
          'the nodes have no subnet; set workers to a range such as "10.250.0.0/19", list one per zone in zones, or name an existing one in subnet',
        needs: [subnetsPath, existingSubnetPath],
      };
    }
  },
});
