import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent } from "node:https";
import { join } from "node:path";
import { connect } from "node:tls";
import { promisify } from "node:util";
import { pino } from "pino";
import { generate } from "selfsigned";
import t from "tap";
import { catalogue } from "../../src/providers/index.js";
import { joinCatalogues } from "../../src/engine/catalogue.js";
import { Engine } from "../../src/engine/engine.js";
import { denyInEveryPreset } from "../../src/engine/levels.js";
import { openstack } from "../../src/providers/openstack/kinds.js";
import { certificatesInDirectory } from "../../src/webhook/certificates/directory.js";
import { issueAuthority, issueServingPair } from "../../src/webhook/certificates/issue.js";
import { WebhookServer } from "../../src/webhook/server.js";
import { edited, example, inventoryWith } from "../support/examples.js";
import { reviewOf, send } from "../support/https.js";
import { eventually } from "../support/kubernetes/eventually.js";

const shoot = example("valid/openstack-shoot");
const policy = "/spec/provider/workers/0/providerConfig/serverGroup/policy";
const spring = ({ object }) => {
  if (object.metadata.name === "trap") throw new Error("sprung");
  return [];
};
const trap = { id: "test/trap", kinds: [openstack.shoot], levels: denyInEveryPreset, check: spring };

async function start(t, { source = {}, clientCa, extra = { rules: [trap] } } = {}) {
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const folder = t.testdir();
  const certificates = await certificatesInDirectory(folder, [], log);
  const inventory = inventoryWith();
  const server = new WebhookServer({
    engine: new Engine(joinCatalogues(catalogue, extra)),
    source: { inventory, isReady: () => true, status: () => [], close() {}, ...source },
    certificates,
    clientCa,
    log,
  });
  const port = await server.listen("127.0.0.1", 0);
  t.teardown(() => Promise.all([server.close(0), certificates.close()]));
  const ca = readFileSync(join(folder, "ca.crt"), "utf8");
  const call = (path, body, options) => send(`https://127.0.0.1:${port}${path}`, body, { ca, ...options });
  const ask = async (path, request) => JSON.parse((await call(path, reviewOf(request))).text).response;
  return { server, port, ca, call, ask, lines, folder, inventory };
}

t.test("verdicts", async (t) => {
  const { ask, call, lines } = await start(t);
  t.strictSame(await ask("/validate", { object: shoot }), { uid: "uid-1", allowed: true });

  const affine = edited(shoot, { [policy]: "affinity" });
  const { status } = await ask("/validate", { object: affine });
  const field = "spec.provider.workers[0].providerConfig.serverGroup.policy";
  t.match(status, {
    code: 422,
    reason: "Invalid",
    details: { group: "core.gardener.cloud", kind: "Shoot", name: "shop" },
  });
  t.match(status.details.causes, [
    { reason: "FieldValueInvalid", field, message: /\[openstack\/affinity-single-zone\]$/ },
  ]);
  t.ok(status.message.includes(`${field}: ${status.details.causes[0].message}`), "the message holds the causes too");
  t.match(lines.at(-1), {
    uid: "uid-1",
    user: "dev",
    object: "Shoot garden-dev/shop",
    msg: "denied",
    durationMs: Number,
  });
  t.strictSame(lines.at(-1).rules, ["openstack/affinity-single-zone"]);
  t.notMatch(JSON.stringify(lines), "eu-1a", "the log holds no value of the object");

  const tolerated = await ask("/validate", { object: affine, oldObject: affine });
  t.match(tolerated, { allowed: true, warnings: [/\[openstack\/affinity-single-zone\]$/] });

  for (const [name, request] of [
    ["another kind", { object: { apiVersion: "v1", kind: "Pod", spec: 5 } }],
    ["another provider", { object: edited(affine, { "/spec/provider/type": "alicloud" }) }],
    ["a delete", { operation: "DELETE", object: null, oldObject: affine }],
  ]) {
    for (const route of ["/validate", "/mutate"]) {
      t.strictSame(await ask(route, request), { uid: "uid-1", allowed: true }, `${route} leaves ${name} alone`);
    }
  }

  const { text: metrics } = await call("/metrics");
  t.match(metrics, 'provider_admission_reviews_total{route="validate",kind="Shoot",outcome="denied"} 1');
  t.match(
    metrics,
    'provider_admission_findings_total{kind="Shoot",rule="openstack/affinity-single-zone",level="warn"} 1',
  );
  t.match(metrics, /^provider_admission_certificate_expiry_timestamp_seconds \d{10}$/m);
  t.notMatch(metrics, "Pod", "a caller cannot choose a label");
});

t.test("counters start at 0, so that their first increase shows", async (t) => {
  const { ask, call } = await start(t);
  const counters = async () => (await call("/metrics")).text.match(/^\w+_(total|count)\{.*\}/gm);
  const before = await counters();
  const affine = edited(shoot, { [policy]: "affinity" });
  await ask("/validate", { object: affine });
  await ask("/validate", { object: affine, oldObject: affine });
  await ask("/validate", { object: edited(shoot, { "/metadata/name": "trap" }) });
  await ask("/mutate", { object: shoot });
  await call("/validate", "not JSON");
  t.ok(before.length > 0);
  t.strictSame(await counters(), before);
});

t.test("defaults come as a minimal patch", async (t) => {
  const { ask } = await start(t);
  const { patch, patchType } = await ask("/mutate", { object: edited(shoot, { "/spec/unknown": { kept: true } }) });
  t.equal(patchType, "JSONPatch");
  t.strictSame(JSON.parse(Buffer.from(patch, "base64").toString()), [
    { op: "add", path: "/spec/networking/providerConfig", value: { overlay: { enabled: true } } },
  ]);
});

t.test("/mutate warns about a value that defaults replace before /validate sees it", async (t) => {
  const { ask } = await start(t);
  const object = edited(example("valid/azure-machine-template"), {
    "/spec/template/spec/spotVMOptions/maxPrice": 0.04,
  });
  t.match(await ask("/mutate", { object }), {
    patchType: "JSONPatch",
    warnings: [/"40m" \[capz\/template-reapply\]$/],
  });
});

t.test("bad input gets a clear answer, and the server goes on", async (t) => {
  const { ask, call } = await start(t);
  for (const [body, message] of [
    ["", "it is not JSON"],
    ['{"password": "hunter2', "it is not JSON"],
    ["null", "apiVersion is wrong or missing"],
    [reviewOf({ object: shoot }).replace("k8s.io/v1", "k8s.io/v1beta1"), "apiVersion is wrong or missing"],
    [reviewOf({ object: shoot, uid: 7 }), "request.uid is missing"],
    [reviewOf({ object: "shoot" }), "request.object must be an object"],
  ]) {
    const answer = await call("/validate", body);
    t.match(answer, { status: 400, text: message });
    t.notMatch(answer.text, "hunter2");
  }

  const withAnnotations = (json) =>
    reviewOf({ object: edited(shoot, { "/metadata/annotations": "HERE" }) }).replace('"HERE"', json);
  const verdictOn = async (body) => JSON.parse((await call("/validate", body)).text).response;
  t.ok((await verdictOn(withAnnotations(`{"a": "${"x".repeat(6 * 2 ** 20)}"}`))).allowed, "6 MiB are fine");
  t.ok((await verdictOn(withAnnotations('{"__proto__": "a", "constructor": "b"}'))).allowed, "so is any key");
  const deep = withAnnotations("[".repeat(50_000) + "]".repeat(50_000));
  t.match((await verdictOn(deep)).status, { code: 422, message: "nested more than 100 deep" });
  t.equal((await call("/mutate", deep)).status, 200);
  t.ok((await ask("/validate", { object: shoot })).allowed);
});

t.test("a request that is refused before its body is read", async (t) => {
  const announce = async ({ port, ca }, bytes) => {
    const socket = connect({ host: "127.0.0.1", port, ca });
    socket.write(
      "POST /validate HTTP/1.1\r\nhost: x\r\nconnection: close\r\n" +
        `content-type: application/json\r\ncontent-length: ${bytes}\r\n\r\n`,
    );
    return { socket, answer: String(await once(socket, "data")) };
  };
  for (const [status, bytes, options] of [
    [413, 7 * 2 ** 20 + 1, {}],
    [503, 6 * 2 ** 20, { source: { isReady: () => false } }],
    [401, 6 * 2 ** 20, { clientCa: (await issueAuthority(1)).cert }],
  ]) {
    await t.test(`with ${status}`, async (t) => {
      const { socket, answer } = await announce(await start(t, options), bytes);
      t.match(answer, `HTTP/1.1 ${status}`, "is answered at once");
      const written = promisify(socket.write.bind(socket))(Buffer.alloc(bytes));
      await t.resolves(Promise.all([written, once(socket, "close")]), "and may still be sent whole");
    });
  }
  const { socket } = await announce(await start(t), 2 ** 30);
  await t.resolves(once(socket, "close"), "a body that never comes does not keep the connection open");
});

t.test("thousands of findings get a bounded answer", async (t) => {
  const { ask } = await start(t);
  const object = edited(shoot, { "/spec/provider/workers/0/zones": Array.from({ length: 5000 }, (_, zone) => zone) });
  const { causes } = (await ask("/validate", { object })).status.details;
  t.equal(causes.length, 101);
  t.match(causes.at(-1).message, /^and 4900 more findings.*\[openstack\/schema\]$/);
  const { warnings } = await ask("/validate", { object, oldObject: object });
  t.ok(warnings.join("").length < 4096, "the API server passes every warning on whole");
  t.match(warnings.at(-1), `and ${5001 - warnings.length} more`);
});

t.test("a user's text stays on one line", async (t) => {
  const { ask } = await start(t);
  const object = edited(shoot, { "/spec/provider/workers/0/providerConfig/a\n\u001b[2J": 1 });
  const { warnings } = await ask("/validate", { object, oldObject: object });
  t.match(warnings, [/providerConfig\[a\\u000a\\u001b\[2J\]/]);
});

t.test("a fault of ours refuses, and is logged under the request's uid", async (t) => {
  const { ask, lines } = await start(t);
  const response = await ask("/validate", { object: edited(shoot, { "/metadata/name": "trap" }), uid: "uid-7" });
  t.match(response, { uid: "uid-7", allowed: false, status: { code: 500, message: "uid-7" } });
  t.match(lines.at(-1), { uid: "uid-7", msg: "fault", err: { message: /test\/trap failed: sprung/ } });
});

t.test("a default that throws yields no patch", async (t) => {
  const { ask, lines } = await start(t, { extra: { defaults: [{ ...trap, edits: spring }] } });
  const response = await ask("/mutate", { object: edited(shoot, { "/metadata/name": "trap" }) });
  t.strictSame(response, { uid: "uid-1", allowed: true });
  t.equal(lines.at(-1).msg, "fault");
});

t.test("related objects are read again before a refusal, and only then", async (t) => {
  const parent = edited(example("context/openstack-profile"), { "/metadata/name": "late" });
  const team = edited(example("valid/openstack-namespaced-profile"), { "/spec/parent/name": "late" });
  const asked = [];
  const reread = async (lookups) => {
    asked.push(...lookups.map(({ name }) => name));
    for (const object of [parent, team]) if (asked.includes(object.metadata.name)) inventory.put(object);
  };
  const { ask, inventory } = await start(t, { source: { reread } });
  t.ok((await ask("/validate", { object: shoot })).allowed);
  t.strictSame(asked, []);
  const onProfile = (kind, name) => ({ object: edited(shoot, { "/spec/cloudProfile": { kind, name } }) });
  t.ok((await ask("/validate", onProfile("NamespacedCloudProfile", "team"))).allowed);
  t.notOk((await ask("/validate", onProfile("CloudProfile", "never"))).allowed);
  t.strictSame(asked, ["team", "late", "never"]);
});

t.test("until the inventory is filled, the API server is told to try again", async (t) => {
  const { call } = await start(t, { source: { isReady: () => false } });
  t.equal((await call("/healthz")).status, 200);
  t.equal((await call("/readyz")).status, 503);
  t.match(await call("/validate", reviewOf({ object: shoot })), { status: 503, headers: { "retry-after": "1" } });
});

t.test("while draining it is unready, still answers, and closes each connection", async (t) => {
  const { server, call } = await start(t);
  const agent = new Agent({ keepAlive: true });
  const review = () => call("/validate", reviewOf({ object: shoot }), { agent });
  t.match((await review()).headers, { connection: "keep-alive", "keep-alive": "timeout=120" });
  const closed = server.close(2000);
  t.match(await Promise.all([call("/readyz"), review()]), [
    { status: 503 },
    { status: 200, headers: { connection: "close" } },
  ]);
  await closed;
});

t.test("with a client CA, reviews need its certificate and probes do not", async (t) => {
  const [trusted, other] = await Promise.all([issueAuthority(1), issueAuthority(1)]);
  const clientOf = async (ca) => {
    const extensions = [{ name: "extKeyUsage", clientAuth: true }];
    const pair = await generate([{ name: "commonName", value: "api" }], {
      keyType: "ec",
      algorithm: "sha256",
      ca,
      extensions,
    });
    return { cert: pair.cert, key: pair.private };
  };
  const { call } = await start(t, { clientCa: trusted.cert });
  const review = (options) => call("/validate", reviewOf({ object: shoot }), options);
  t.equal((await review(await clientOf(other))).status, 401);
  const [anonymous, known] = [{ agent: new Agent() }, { agent: new Agent(), ...(await clientOf(trusted)) }];
  t.equal((await call("/readyz", undefined, anonymous)).status, 200);
  t.match(await review(anonymous), { status: 401, resumed: true }, "a resumed session gains no trust");
  t.equal((await review(known)).status, 200);
  t.match(await review(known), { status: 200, resumed: true }, "and loses none");
});

t.test("certificate files are reloaded, and a broken one leaves the last good pair", async (t) => {
  const { call, folder, lines } = await start(t);
  writeFileSync(join(folder, "tls.key"), "");
  await eventually("the complaint", () => lines.some(({ msg }) => msg === "keeping the last good certificate"));
  t.equal((await call("/readyz")).status, 200);

  const authority = await issueAuthority(1);
  const { cert, key } = await issueServingPair(authority, ["127.0.0.1"], 1);
  writeFileSync(join(folder, "tls.crt"), cert);
  writeFileSync(join(folder, "tls.key"), key);
  await eventually("the reload", () => lines.some(({ msg }) => msg === "certificate reloaded"));
  t.equal((await call("/readyz", undefined, { ca: authority.cert })).status, 200);
});

t.test("a folder with half a pair is not overwritten", async (t) => {
  const folder = t.testdir({ "tls.key": "mine" });
  await t.rejects(certificatesInDirectory(folder, [], pino({ enabled: false })), {
    name: "InputError",
    message: /tls.crt/,
  });
  t.equal(readFileSync(join(folder, "tls.key"), "utf8"), "mine");
});
