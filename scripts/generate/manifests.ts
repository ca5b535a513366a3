// Generates what the kustomize files and the chart share. Helm reads only files inside the chart, so it gets copies.
import { readFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import { withoutProviders } from "../../src/engine/catalogue.js";
import { catalogue as wholeCatalogue } from "../../src/providers/index.js";
import { OPT_IN_PROVIDERS } from "../../src/providers/opt-in.js";
import { configurationFor, NAME, ROUTES } from "../../src/webhook/registration/configurations.js";
import { valuesSchema } from "./chart-values.js";
import type { GeneratedFile } from "./generated-file.js";
import { component, COMPONENT_PROVIDERS, expressionsForChart } from "./opt-in.js";
import { pluginWebhooks, widestCatalogue } from "./plugin-webhooks.js";
import { caBundleOnly, ownResourcesOnly } from "./policies.js";

const CHART = "manifests/chart";

const catalogue = withoutProviders(wholeCatalogue, OPT_IN_PROVIDERS);

function asYaml(object: object): string {
  return stringify(object, { aliasDuplicateObjects: false, lineWidth: 120 });
}

function manifest(path: string, comment: string, objects: object[]): GeneratedFile {
  const documents = objects.map(asYaml);
  return { path, text: `# Written by \`npm run generate\`; do not edit.\n# ${comment}\n${documents.join("---\n")}` };
}

function inventoryRole(): object {
  const groups = new Set(catalogue.related.map(({ group }) => group));
  return {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRole",
    metadata: { name: `${NAME}-inventory` },
    rules: [...groups].map((group) => ({
      apiGroups: [group],
      resources: catalogue.related.filter((resource) => resource.group === group).map(({ plural }) => plural),
      verbs: ["list", "watch"],
    })),
  };
}

function kustomizeFiles(): GeneratedFile[] {
  const configurations = ROUTES.map((route) =>
    configurationFor(route, catalogue, { service: { namespace: NAME, name: NAME, path: `/${route}` } }),
  );
  return [
    manifest("manifests/base/webhooks.yaml", "The webhook, or cert-manager, adds the caBundle.", configurations),
    manifest(
      `manifests/components/${COMPONENT_PROVIDERS.join("-")}/kustomization.yaml`,
      "Enables these providers: the webhook is registered for their objects, and refuses and defaults them.",
      [component(asYaml)],
    ),
    manifest("manifests/base/access/inventory-role.yaml", "The related objects that rules look up.", [inventoryRole()]),
    manifest("manifests/base/policy.yaml", "Limits the right to patch the webhook configurations.", caBundleOnly()),
    manifest(
      "manifests/overlays/gardener/garden/policy.yaml",
      "Keeps the account from having other objects, such as Secrets, sent to it.",
      ownResourcesOnly(widestCatalogue),
    ),
  ];
}

function chartFiles(): GeneratedFile[] {
  const read = (path: string): string => readFileSync(path, "utf8");
  const { version } = JSON.parse(read("package.json")) as { version: string };
  const description = "Admission webhook for the provider configs of Gardener and Cluster API Azure";
  const chart = { apiVersion: "v2", name: NAME, description, version, appVersion: version, kubeVersion: ">=1.30.0-0" };
  const [policy, binding] = caBundleOnly();
  const input = (name: string, object: object): GeneratedFile =>
    manifest(`${CHART}/generated/${name}.yaml`, "A template reads this, and fills in the values.", [object]);
  return [
    manifest(`${CHART}/Chart.yaml`, "The version is that of package.json.", [chart]),
    { path: `${CHART}/values.schema.json`, text: JSON.stringify(valuesSchema()) },
    ...ROUTES.map((route) => input(route, configurationFor(route, catalogue, {}))),
    input("providers", expressionsForChart()),
    input("plugin-webhooks", pluginWebhooks()),
    input("inventory-role", inventoryRole()),
    input("policy", policy),
    input("policy-binding", binding),
    input("alerts", parse(read("manifests/monitoring/alerts.yaml")) as object),
    { path: `${CHART}/generated/dashboard.json`, text: read("manifests/monitoring/dashboard.json") },
  ];
}

export async function generate(): Promise<GeneratedFile[]> {
  return [...kustomizeFiles(), ...chartFiles()];
}
