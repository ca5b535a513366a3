// The schemas as editors and other linters get them.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Ajv } from "ajv";
import t from "tap";
import rpc from "vscode-jsonrpc/node.js";
import { catalogue } from "../../src/providers/index.js";
import { groupOf, versionOf } from "../../src/engine/kube-object.js";
import { edited, example, exampleNames, examplesIn, ROOT } from "../support/examples.js";
import { POLICY_LINE, SHOOT } from "../support/lint.js";

t.setTimeout(300_000);

const SCHEMAS = join(ROOT, "schemas");
const files = readdirSync(SCHEMAS).filter((file) => file.endsWith(".json"));
const schemaIn = (file: string) => JSON.parse(readFileSync(join(SCHEMAS, file), "utf8"));
const compile = (file: string) => new Ajv({ strict: false, validateFormats: false }).compile(schemaIn(file));

/** kubeconform's `{{.ResourceKind}}{{.KindSuffix}}.json`. */
const fileFor = (kind: string, group: string, version: string) =>
  `${kind.toLowerCase()}-${group.split(".")[0]}-${version}.json`;

t.test("each is valid draft-07, and refers to no other file", async (t) => {
  const ajv = new Ajv();
  for (const file of files) {
    t.equal(schemaIn(file).$schema, "http://json-schema.org/draft-07/schema#", file);
    t.ok(ajv.validateSchema(schemaIn(file)), file, { errors: ajv.errors });
    t.notMatch(JSON.stringify(schemaIn(file)), /"\$ref":"[^#]/, file);
  }
});

t.test("every pattern is one that kubeconform's RE2 can compile", async (t) => {
  for (const file of files) {
    const patterns: string[] = [];
    JSON.stringify(schemaIn(file), (key, value) => {
      if (key === "pattern" && typeof value === "string") patterns.push(value);
      return value;
    });
    t.strictSame(
      patterns.filter((pattern) => /\(\?[=!<]|\\[1-9]|\{\d*,?\d{4}/.test(pattern)),
      [],
      file,
    );
  }
});

t.test("every kind has one under the name that kubeconform asks for, which takes the examples", async (t) => {
  const wanted = catalogue.kinds.flatMap(({ resource: { kind, group, versions } }) =>
    versions.map((version) => fileFor(kind, group, version)),
  );
  const validators = new Map([...new Set(wanted)].map((file) => [file, compile(file)]));
  for (const object of [...exampleNames("valid"), ...exampleNames("context")].flatMap(examplesIn)) {
    const validate = validators.get(fileFor(object.kind, groupOf(object.apiVersion), versionOf(object.apiVersion)));
    if (validate) t.ok(validate(object), object.kind, { errors: validate.errors });
  }
});

t.test("a Shoot's provider type chooses its configs", async (t) => {
  const validate = compile("shoot-core-v1beta1.json");
  const asType = (type: string) => validate(edited(example("valid/openstack-shoot"), { "/spec/provider/type": type }));
  t.strictSame([asType("openstack"), asType("azure"), asType("alicloud")], [true, false, true]);
});

t.test("the Shoot's schema has every field, with its range, format or list", async (t) => {
  const validate = compile("shoot-core-v1beta1.json");
  const takes = (pointer: string, value) => validate(edited(example("valid/openstack-shoot"), { [pointer]: value }));
  t.ok(takes("/spec/kubernetes/kubeAPIServer/eventTTL", "2h"));
  t.notOk(takes("/spec/kubernetes/kubeAPIServer/eventTTL", "1d"));
  t.notOk(takes("/spec/kubernetes/kubeAPIServer/eventTTL", "-1h"));
  t.notOk(takes("/spec/provider/workers/0/maxSurg", 1));
  t.notOk(takes("/spec/kubernetes/clusterAutoscaler/scaleDownUtilizationThreshold", 50));
  t.notOk(takes("/spec/purpose", "prod"));
});

t.test("yaml-language-server finds a typo, completes a field and describes it", { timeout: 300_000 }, async (t) => {
  const server = spawn(process.execPath, [
    join(ROOT, "node_modules/yaml-language-server/bin/yaml-language-server"),
    "--stdio",
  ]);
  const connection = rpc.createMessageConnection(server.stdout, server.stdin);
  t.teardown(() => {
    connection.dispose();
    server.kill();
  });
  // With these off, the server fetches nothing.
  const yaml = {
    schemaStore: { enable: false },
    kubernetesCRDStore: { enable: false },
    validate: true,
    completion: true,
    hover: true,
  };
  connection.onRequest("workspace/configuration", ({ items }) =>
    items.map(({ section }) => (section === "yaml" ? yaml : {})),
  );
  connection.onRequest(() => null);
  const diagnosed = new Promise((resolve) =>
    connection.onNotification("textDocument/publishDiagnostics", ({ diagnostics }) => resolve(diagnostics)),
  );
  connection.listen();
  await connection.sendRequest("initialize", { processId: process.pid, rootUri: null, capabilities: {} });
  await connection.sendNotification("initialized", {});

  const open = async (name: string, content: string) => {
    const text = `# yaml-language-server: $schema=${pathToFileURL(join(SCHEMAS, "shoot-core-v1beta1.json"))}\n${content}`;
    const textDocument = { uri: `file:///${name}`, languageId: "yaml", version: 1, text };
    await connection.sendNotification("textDocument/didOpen", { textDocument });
    return textDocument;
  };
  // Counted from 0, after the comment.
  const line = POLICY_LINE;
  await open("typo.yaml", SHOOT.replace("policy:", "polcy:"));
  t.match(
    (await diagnosed).find(({ message }) => message.includes("polcy")),
    { range: { start: { line } } },
  );

  const textDocument = await open("unfinished.yaml", SHOOT.replace(/policy: .*/, ""));
  const position = { line, character: 12 };
  const { items } = await connection.sendRequest("textDocument/completion", { textDocument, position });
  t.match(
    items.find(({ label }) => label === "policy"),
    { documentation: /\w{3}/ },
  );
});
