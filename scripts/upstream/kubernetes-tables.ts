// Our tables of Kubernetes' feature gates, admission plugins and APIs, from those that Gardener checks against.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { ROOT } from "../../test/support/examples.js";

const MARK = "// `npm run upstream` writes the rest of this file.";

/** The entries of a map in a Go file, each of which is on one line. */
function entriesOf(go: string, variable: string): [name: string, facts: string][] {
  const [, body = ""] = new RegExp(`${variable} = map.*\\n([^]*?)\\n\\t?\\}\\n`).exec(go) ?? [];
  const entries = [...body.matchAll(/^\t+"([^"]+)": +(\{.*)/gm)].map(
    ([, name, facts]) => [name, facts] as [string, string],
  );
  if (entries.length === 0) throw new Error(`Gardener's source has no map ${variable} that we can read`);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

const isSet = (facts: string, key: string) => new RegExp(`\\b${key}: +true`).test(facts);

function minorAt(facts: string, key: string): number | undefined {
  const [, minor] = new RegExp(`${key}InVersion: +"1\\.(\\d+)"`).exec(facts) ?? [];
  return minor === undefined ? undefined : Number(minor);
}

function tableOf(entries: [string, string][], more: (facts: string, name: string) => object) {
  const lifeOf = (facts: string) => ({ added: minorAt(facts, "Added"), removed: minorAt(facts, "Removed") });
  return Object.fromEntries(entries.map(([name, facts]) => [name, { ...lifeOf(facts), ...more(facts, name) }]));
}

function featureGates(go: string) {
  return tableOf(entriesOf(go, "featureGateVersionRanges"), (facts) => {
    const minor = minorAt(facts, "LockedToDefault");
    return { locked: minor && [minor, isSet(facts, "LockedValue")] };
  });
}

function admissionPlugins(go: string) {
  const [withKubeconfig = ""] = /SupportingExternalKubeconfig = .*/.exec(go) ?? [];
  return tableOf(entriesOf(go, "admissionPluginsVersionRanges"), (facts, name) => ({
    ...(isSet(facts, "Required") && { isNeeded: true }),
    ...(isSet(facts, "AllowsConfiguration") && { takes: "config" }),
    ...(withKubeconfig.includes(`"${name}"`) && { takes: "kubeconfig" }),
  }));
}

function apis(go: string) {
  const need = (facts: string) =>
    isSet(facts, "Required") && { neededBy: isSet(facts, "RequiredForWorkerless") ? "all" : "nodes" };
  const resources = entriesOf(go, "apiGVRVersionRanges");
  return tableOf(entriesOf(go, "apiGroupVersionRanges"), (facts, api) => {
    const own = resources.filter(([name]) => name.startsWith(`${api}/`));
    const byName = own.map(([name, each]) => [name.slice(api.length + 1), each] as [string, string]);
    return { ...need(facts), ...(own.length > 0 && { resources: tableOf(byName, (each) => ({ ...need(each) })) }) };
  });
}

const declare = (name: string, type: string, table: object) =>
  `export const ${name}: Readonly<Record<string, ${type}>> = ${JSON.stringify(table)};`;

/** Gives the files that have changed. */
export async function writeKubernetesTables(source: string): Promise<string[]> {
  const read = (path: string) => readFileSync(join(source, "pkg/utils/validation", path), "utf8");
  const minors = [...read("kubernetesversion/version.go").matchAll(/^\t"1\.(\d+)",/gm)].map(([, minor]) =>
    Number(minor),
  );
  if (minors.length === 0) throw new Error("Gardener's source has no list of Kubernetes versions that we can read");
  const files = {
    "src/providers/gardener/feature-gate-table.ts": [
      `/** The newest minor that the tables cover. */\nexport const NEWEST_MINOR = ${Math.max(...minors)};`,
      declare("FEATURE_GATES", "FeatureGate", featureGates(read("features/featuregates.go"))),
    ],
    "src/providers/gardener/server/api-server-tables.ts": [
      declare("ADMISSION_PLUGINS", "AdmissionPlugin", admissionPlugins(read("admissionplugins/admissionplugins.go"))),
      declare("APIS", "Api", apis(read("apigroups/apigroups.go"))),
    ],
  };
  const changed: string[] = [];
  for (const [file, declarations] of Object.entries(files)) {
    const filepath = join(ROOT, file);
    const before = readFileSync(filepath, "utf8");
    const text = [before.split(MARK)[0] + MARK, ...declarations].join("\n\n");
    const after = await format(text, { ...(await resolveConfig(filepath)), filepath });
    if (after === before) continue;
    writeFileSync(filepath, after);
    changed.push(file);
  }
  return changed;
}
