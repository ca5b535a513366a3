// The defaults of AWS and GCP, some of which overwrite what the user wrote, and the rules that depend on them.
import t from "tap";
import { valueAt } from "../../../src/engine/json.js";
import { casesAt, CONTROL_PLANE, DUAL_STACK, fieldOf, INFRASTRUCTURE, IPV6_ONLY } from "../../support/cloud-cases.js";
import { engines } from "../../support/plan.js";
import { testRule } from "../../support/rule-tester.js";
import { requestFor } from "../../support/scenario.js";
import { SCALE } from "../../support/shoot-fields.js";

const NETWORK = "/spec/networking/providerConfig";
const [OVERLAY, SNAT] = [`${NETWORK}/overlay`, `${NETWORK}/snatToUpstreamDNS`];
const ROUTES = `${CONTROL_PLANE}/cloudControllerManager/useCustomRouteController`;
const BALANCER = `${CONTROL_PLANE}/loadBalancerController`;
const MTU = `${INFRASTRUCTURE}/enableMTUCustomizer`;
const [on, off] = [{ enabled: true }, { enabled: false }];
const [aws, gcp] = [{ base: "valid/aws-shoot" }, { base: "valid/gcp-shoot" }];

for (const [name, scenario, expected] of [
  [
    "AWS, without configs",
    { ...aws, change: { [NETWORK]: null, [CONTROL_PLANE]: null } },
    {
      [NETWORK]: { overlay: off },
      [ROUTES]: true,
      [`${CONTROL_PLANE}/kind`]: "ControlPlaneConfig",
      [BALANCER]: undefined,
      [MTU]: false,
    },
  ],
  [
    "AWS, with an overlay",
    { ...aws, change: { [OVERLAY]: on, [ROUTES]: true, [MTU]: true } },
    { [ROUTES]: false, [MTU]: true },
  ],
  [
    "AWS, with IPv6",
    { ...aws, change: { ...DUAL_STACK, [BALANCER]: { ...off, ingressClassName: "a" } } },
    { [BALANCER]: { ...on, ingressClassName: "a" } },
  ],
  [
    "AWS, an update",
    { ...aws, before: { [OVERLAY]: on }, change: { [OVERLAY]: null } },
    { [OVERLAY]: on, [ROUTES]: false, [MTU]: undefined },
  ],
  [
    "AWS, an unchanged spec",
    { ...aws, before: {}, change: { "/metadata/annotations/a": "b" } },
    { [ROUTES]: undefined },
  ],
  ["GCP, without an overlay", { ...gcp, change: { [OVERLAY]: null, [SNAT]: on } }, { [OVERLAY]: off, [SNAT]: off }],
  ["GCP, with one", { ...gcp, change: { [OVERLAY]: on, [SNAT]: on } }, { [SNAT]: on }],
]) {
  t.test(name, async (t) => {
    const stored = engines.strict.applyDefaults(requestFor(scenario));
    for (const [pointer, value] of Object.entries(expected))
      t.strictSame(valueAt(stored, pointer.split("/").slice(1)), value, pointer);
  });
}

const FLAVORS = "/spec/machineImages/0/versions/0/capabilityFlavors";
const [amd64, arm64] = ["amd64", "arm64"].map((name) => ({ bootMode: ["uefi"], architecture: [name] }));
const profile = { base: "context/aws-capabilities-profile" };
testRule("aws/overwritten-value", aws, [
  { name: "the same value", change: { [ROUTES]: true } },
  {
    name: "another",
    change: { [ROUTES]: false },
    warn: [fieldOf(ROUTES)],
    message:
      "useCustomRouteController is overwritten from false to true, because the route controller runs exactly when the network's overlay is disabled; remove it",
  },
  { name: "another, in an update", before: { [ROUTES]: true }, change: { [ROUTES]: false }, warn: [fieldOf(ROUTES)] },
  { name: "a stored value follows the overlay", before: { [ROUTES]: true }, change: { [OVERLAY]: on } },
  {
    name: "the load balancer controller",
    change: { ...DUAL_STACK, [BALANCER]: off },
    warn: [fieldOf(`${BALANCER}/enabled`)],
  },
  { name: "flavors in another order", ...profile, change: { [FLAVORS]: [arm64, amd64] } },
  { name: "fewer flavors", ...profile, change: { [FLAVORS]: [amd64] }, warn: [fieldOf(FLAVORS)] },
]);

const inLint = { serverRules: true };
testRule("aws/overwritten-value", { ...aws, ...inLint }, [
  {
    name: "a file's value is the user's own",

    before: { [ROUTES]: true },
    change: { [OVERLAY]: on },
    warn: [fieldOf(ROUTES)],
  },
  {
    name: "files that leave the overlay to the default",

    before: { [ROUTES]: true, [OVERLAY]: null },
    change: SCALE,
  },
]);

t.test("the mutating webhook warns, because the validating one never sees the value", async (t) => {
  const findings = engines.strict.findingsBeforeDefaults(requestFor({ ...gcp, change: { [SNAT]: on } }));
  t.strictSame(
    findings.map(({ rule, field }) => [rule, field]),
    [["gcp/overwritten-value", fieldOf(`${SNAT}/enabled`)]],
  );
});

testRule("aws/schema", aws, [
  { name: "the defaults add the kinds", change: { [`${CONTROL_PLANE}/kind`]: null, [`${INFRASTRUCTURE}/kind`]: null } },
  ...casesAt(`${INFRASTRUCTURE}/kind`, [
    [
      "no default is due",
      null,
      [""],
      { change: { [MTU]: true }, message: 'kind is required; set it to "InfrastructureConfig"' },
    ],
    ["nor in an update", null, [""], { before: {} }],
    ["a wrong kind is reported once", "WorkerConfig", [""]],
  ]),
]);

for (const [type, common] of Object.entries({ aws, gcp })) {
  const never = { [OVERLAY]: null };
  testRule(`${type}/ipv6-overlay`, common, [
    { name: "left to the default", change: { ...DUAL_STACK, ...never } },
    { name: "enabled", change: { ...DUAL_STACK, [OVERLAY]: on }, deny: [fieldOf(`${OVERLAY}/enabled`)] },
    { name: "the stored Shoot never had one", before: never, change: DUAL_STACK, deny: ["spec.networking.ipFamilies"] },
    {
      name: "and has IPv6 already",
      before: { ...never, ...DUAL_STACK },
      change: SCALE,
      warn: ["spec.networking.ipFamilies"],
    },
  ]);
  testRule(`${type}/ipv6-overlay`, { ...common, ...inLint }, [
    { name: "the earlier file got the default", before: never, change: DUAL_STACK },
  ]);
  testRule(
    `${type}/overlay-enabled`,
    common,
    casesAt(OVERLAY, [
      ["empty", {}, [".enabled"]],
      ["a boolean", false, type === "gcp" ? [""] : []],
    ]),
  );
  testRule(
    `${type}/nodes-required`,
    common,
    casesAt("/spec/networking/nodes", [
      ["IPv4", null, [""]],
      ["IPv6", null, type === "gcp" ? [""] : [], { change: IPV6_ONLY }],
    ]),
  );
}

testRule(
  "aws/ingress-class",
  aws,
  casesAt(`${BALANCER}/ingressClassName`, [
    ["a name", "alb.internal"],
    ["capitals", "ALB", [""]],
  ]),
);
