// No container engine is needed: the Dockerfile's steps are carried out in scratch folders, one per stage.
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import t from "tap";
import { globSync } from "tinyglobby";
import { run } from "../support/cli.js";
import { EXAMPLES, ROOT } from "../support/examples.js";
import { send } from "../support/https.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { freePort, scratchFolder, startDaemon } from "../support/kubernetes/processes.js";

const linesOf = (file) =>
  readFileSync(join(ROOT, file), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
const inContext = (source) => linesOf(".dockerignore").includes(`!${source}`);

function copy(stage, stages, words) {
  const from = words[0].startsWith("--from=") ? stages.get(words.shift().slice("--from=".length)) : undefined;
  const target = join(stage.root, stage.workdir, words.pop());
  for (const source of words) {
    if (!from && !inContext(source)) throw new Error(`.dockerignore leaves out ${source}`);
    const path = join(from?.root ?? ROOT, source);
    cpSync(path, statSync(path).isFile() ? join(target, basename(path)) : target, {
      recursive: true,
      verbatimSymlinks: true,
    });
  }
}

async function build(folder) {
  const stages = new Map();
  let stage;
  for (const line of linesOf("Dockerfile")) {
    const [instruction, ...words] = line.split(" ");
    if (instruction === "FROM") stages.set(words[2], (stage = { root: join(folder, `stage-${stages.size}`) }));
    else if (instruction === "WORKDIR") mkdirSync(join(stage.root, (stage.workdir = words[0])), { recursive: true });
    else if (instruction === "COPY") copy(stage, stages, words);
    else if (instruction === "RUN") {
      const { status, stderr } = await run("sh", ["-c", words.join(" ")], {
        cwd: join(stage.root, stage.workdir),
        env: process.env,
        timeout: 500_000,
      });
      if (status !== 0) throw new Error(`${line}: ${stderr}`);
    } else stage[instruction] = words.join(" ");
  }
  return stage;
}

t.test("the image's content serves reviews", { timeout: 900_000 }, async (t) => {
  const scratch = scratchFolder();
  t.teardown(scratch.remove);
  const image = await build(scratch.path);
  const app = join(image.root, image.workdir);
  t.match(image.USER, /^[1-9]\d*:/, "a numeric user that is not root");
  for (const name of ["typescript", "tap", "rolldown", "@azure/arm-network"])
    t.notOk(existsSync(join(app, "node_modules", name)), `no ${name}`);

  // Where the chart mounts it.
  const plugin = join(image.root, "app/plugins/ours.mjs");
  mkdirSync(dirname(plugin));
  const rule = '{ id: "ours/all", kinds: ["Shoot"], check: () => [{ path: ["spec"], message: "no" }] }';
  writeFileSync(plugin, `import { defineRule } from "provider-admission"; export default [defineRule(${rule})];`);

  const contents = () =>
    globSync("**", { cwd: image.root, dot: true })
      .sort()
      .map((file) => `${file} ${statSync(join(image.root, file)).mtimeMs}`);
  const before = contents();
  const [program, script] = JSON.parse(image.ENTRYPOINT);
  const [port, certs] = [await freePort(), join(scratch.path, "certs")];
  const flags = ["--port", `${port}`, "--cert-dir", certs, "--data", join(EXAMPLES, "context"), "--drain", "0"];
  flags.push("--plugin", plugin);
  const server = startDaemon(program, [join(image.root, script), "serve", ...flags], { cwd: app });
  t.teardown(() => server.stop());
  const review = readFileSync(join(EXAMPLES, "review.json"), "utf8");
  const answer = await eventually("it serves", () =>
    send(`https://127.0.0.1:${port}/validate`, review, { ca: readFileSync(join(certs, "ca.crt")) }),
  );
  t.match(answer.text, "[openstack/server-group-policy]");
  t.match(answer.text, "[ours/all]", "a plugin can import the package");
  t.equal(await server.stop("SIGTERM"), 0);

  const explained = await run(program, [join(image.root, script), "explain", "openstack/server-group-policy"], {
    cwd: app,
  });
  const manualPages = globSync("dist/**/*.js", { cwd: app, absolute: true }).flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/manualUrl\("([^"#]+)/g)].map(([, page]) => `docs/${page}`),
  );
  const hinted = [/ @(\S+)/.exec(server.output())[1], /^Example: (.*)/m.exec(explained.stdout)[1], ...manualPages];
  for (const file of new Set(hinted)) t.ok(existsSync(join(app, file)), `a hint names ${file}, and it is there`);
  t.ok(contents().join("\n") === before.join("\n"), "it writes nothing to the image's file system");
});
