import type { Default } from "../../engine/defaults.js";
import type { Edit } from "../../engine/edit.js";
import type { FieldPath } from "../../engine/field-path.js";
import type { View } from "../../engine/kind.js";
import { schemaRuleOf, type Rule, type Violation } from "../../engine/rule.js";
import { show } from "../../engine/wording.js";
import { configGroup } from "../gardener/configs.js";
import { disabledOverlayDefault } from "../gardener/defaults/disabled-overlay.js";
import { nodeLocalDnsDefault } from "../gardener/defaults/node-local-dns.js";
import { sameSpec, shootDefaults } from "../gardener/defaults/shoot-default.js";
import { isOverlayEnabled } from "../gardener/overlay.js";
import { controlPlanePath, infrastructurePath } from "../gardener/paths.js";
import { hasIpv6 } from "../gardener/rules/ip-families.js";
import { overwrittenValue } from "../gardener/rules/overwritten-value.js";
import { ShootView } from "../gardener/shoot-view.js";
import { aws } from "./kinds.js";
import type { AwsShoot } from "./networks.js";

const routeControllerPath = controlPlanePath.child("cloudControllerManager", "useCustomRouteController");
const loadBalancerPath = controlPlanePath.child("loadBalancerController", "enabled");

/** The edits that add `apiVersion` and `kind` to a config that lacks them. */
function missingType(
  config: { apiVersion?: string; kind?: string } | undefined,
  path: FieldPath,
  kind: string,
): Edit[] {
  return [
    ...(config?.apiVersion ? [] : [{ path: path.child("apiVersion"), value: `${configGroup(aws.type)}/v1alpha1` }]),
    ...(config?.kind ? [] : [{ path: path.child("kind"), value: kind }]),
  ];
}

function checkConfigTypes({ infrastructure, controlPlane, faults }: AwsShoot): Violation[] {
  return [
    ...(infrastructure ? missingType(infrastructure, infrastructurePath, "InfrastructureConfig") : []),
    ...(controlPlane ? missingType(controlPlane, controlPlanePath, "ControlPlaneConfig") : []),
  ]
    .filter(({ path }) => !faults.touch(path))
    .map(({ path, value }) => ({ path, message: `${path.last} is required; set it to ${show(value)}` }));
}

/** Two schemas cannot require what a default may add, so the schema rule checks for it after the defaults. */
export function withConfigTypes(rule: Rule): Rule {
  if (rule.id !== schemaRuleOf(aws.type)) return rule;
  return {
    ...rule,
    *check(view: View) {
      yield* rule.check?.(view) ?? [];
      if (view instanceof ShootView) yield* checkConfigTypes(view as AwsShoot);
    },
  };
}

export const awsShootDefaults: Default[] = shootDefaults(aws, sameSpec, [
  disabledOverlayDefault(),
  {
    name: "default-route-controller",
    summary:
      "useCustomRouteController is overwritten: with true if the overlay is disabled, and otherwise with false. " +
      "The control plane config gets its apiVersion and kind.",
    edit: ({ spec, controlPlane }) => [
      ...missingType(controlPlane, controlPlanePath, "ControlPlaneConfig"),
      { path: routeControllerPath, value: isOverlayEnabled(spec) === false },
    ],
  },
  {
    name: "default-load-balancer-controller",
    summary: "In a Shoot with IPv6, loadBalancerController.enabled is overwritten with true.",
    edit: ({ spec }) => (hasIpv6(spec) ? { path: loadBalancerPath, value: true } : undefined),
  },
  {
    name: "default-mtu-customizer",
    summary:
      "In a new Shoot, enableMTUCustomizer defaults to false. The infrastructure config then gets its apiVersion and kind.",
    edit({ infrastructure }, old) {
      if (old || !infrastructure || infrastructure.enableMTUCustomizer !== undefined) return undefined;
      const path = infrastructurePath.child("enableMTUCustomizer");
      return [...missingType(infrastructure, infrastructurePath, "InfrastructureConfig"), { path, value: false }];
    },
  },
  nodeLocalDnsDefault,
]);

export const overwrites: Rule = overwrittenValue(
  aws,
  [
    { path: routeControllerPath, because: "the route controller runs exactly when the network's overlay is disabled" },
    { path: loadBalancerPath, because: "a Shoot with IPv6 always gets the load balancer controller" },
  ],
  { "/spec/provider/controlPlaneConfig/cloudControllerManager/useCustomRouteController": false },
);
