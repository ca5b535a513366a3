// Takes the verdicts of a running Gardener, with whatever webhooks are behind it.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { parseAllDocuments } from "yaml";
import type { KubeObject } from "../../../src/engine/kube-object.js";
import { edited } from "../examples.js";
import type { ApiServer } from "../kubernetes/api-server.js";
import { eventually } from "../kubernetes/eventually.js";
import { LANDSCAPE } from "../kubernetes/gardener.js";
import type { Generator } from "./generator.js";
import { FUTURE, PAST, PROFILES } from "./profiles.js";
import { objectOf, type Trial } from "./record.js";
import { STARTS } from "./starts.js";

const UPDATES_PER_OBJECT = 3;
const REQUESTS_AT_ONCE = 6;
const KUBECTL_PROCESSES = 2;
const LONGEST_REASON = 300;
/** The admission plugins read from caches, and nothing says when those have seen a write. */
const CACHE_DELAY_MS = 1000;
/** Errors that say nothing about the object. */
const NO_VERDICT =
  /failed calling webhook|not yet ready to handle|request did not complete|deadline exceeded|currently unable to handle/;

type Errors = (string | undefined)[];

function pathOf({ kind, metadata: { namespace } }: KubeObject): string {
  return `/apis/core.gardener.cloud/v1beta1/${namespace ? `namespaces/${namespace}/` : ""}${kind.toLowerCase()}s`;
}

/** Each reason on one short line. A long generated value would otherwise push out what is said about it. */
const shorten = (reasons: string[]) =>
  reasons
    .map((reason) =>
      reason
        .replace(/\s+/g, " ")
        .replace(/a{30,}/g, "aaa...")
        .trim()
        .slice(0, LONGEST_REASON),
    )
    .join("\n");
const isShoot = ({ kind }: KubeObject) => kind === "Shoot";
const countVersions = ({ spec: { kubernetes, machineImages = [] } }: KubeObject) =>
  [kubernetes, ...machineImages].flatMap((list) => list?.versions ?? []).length;
const unexpired = (profile: KubeObject) => JSON.parse(JSON.stringify(profile).replaceAll(PAST, FUTURE));

/** Stands in for Gardener's controller, for what the generated Shoots use. The providers add their own config. */
function mergedSpec({ spec: parent }: KubeObject, { spec: own }: KubeObject) {
  const withFlavors = ({ architectures = [], ...version }) => ({
    architectures,
    ...(parent.machineCapabilities && { capabilityFlavors: architectures.map((each) => ({ architecture: [each] })) }),
    ...version,
  });
  const extend = (versions, by = []) =>
    versions.map((each) => ({ ...each, ...by.find(({ version }) => version === each.version) }));
  const ownImage = (name: string) => own.machineImages?.find((image) => image.name === name);
  const added = own.machineImages?.filter(({ name }) => !parent.machineImages.some((image) => image.name === name));
  return {
    ...parent,
    kubernetes: { versions: extend(parent.kubernetes.versions, own.kubernetes?.versions) },
    machineTypes: [...parent.machineTypes, ...(own.machineTypes ?? [])],
    machineImages: [
      ...parent.machineImages.map((image) => ({
        ...image,
        versions: extend(
          image.versions,
          ownImage(image.name)?.versions?.map(({ version, expirationDate }) => ({ version, expirationDate })),
        ),
      })),
      ...(added ?? []).map((image) => ({ ...image, versions: image.versions?.map(withFlavors) })),
    ],
  };
}

/** Saves each object in a file that is named by its index. Gives their folder. */
export function saveEach(parent: string, objects: KubeObject[]): string {
  const folder = mkdtempSync(join(parent, "objects-"));
  objects.forEach((object, index) => writeFileSync(join(folder, `${index}.json`), JSON.stringify(object)));
  return folder;
}

export class Landscape {
  /** The stored state of each object that was updated, by its id. Only with `drifts`. */
  readonly dumps = new Map<string, KubeObject>();
  /** The ids of the objects that the cluster does not hold as their manifests say. */
  readonly drifted = new Set<string>();
  private readonly limit = pLimit(REQUESTS_AT_ONCE);

  constructor(
    private readonly apiServer: ApiServer,
    private readonly generator: Generator,
    private readonly options: { drifts?: boolean } = {},
  ) {}

  /** Stores the profiles that the starts refer to. Gives all that the cluster then holds, as files would have it. */
  async prepare(providers: readonly string[]): Promise<KubeObject[]> {
    const profiles = PROFILES.filter(({ metadata }) => providers.includes(metadata.name.split("-").at(-1)));
    for (const profile of profiles) {
      // Gardener drops the expired versions of a new profile, so they must expire in an update.
      for (const state of [unexpired(profile), profile]) await this.admitted(() => this.applyOnServer(state));
      if (profile.kind === "NamespacedCloudProfile") await this.admitted(() => this.writeStatus(profile));
    }
    const others = parseAllDocuments(readFileSync(LANDSCAPE, "utf8")).map((document) => document.toJS());
    return [...others.map((object) => edited(object, { "/stringData": null })), ...profiles];
  }

  /** Waits until every start of these providers is admitted, and its webhook refuses a config without any field. */
  async ready(providers: readonly string[]): Promise<void> {
    for (const start of Object.keys(STARTS).filter((name) => providers.includes(name.split(" ")[0]))) {
      const object = objectOf(STARTS, { start, id: "start", edits: [] });
      await this.admitted(() => this.create(object), start);
      if (!start.endsWith("Shoot, plain")) continue;
      const bad = edited(object, { "/spec/provider/infrastructureConfig/networks": null });
      await eventually(`the webhook refuses ${start}`, async () => (await this.create(bad))?.includes("denied"));
    }
  }

  async round(creations: number, isServerSide: boolean): Promise<Trial[]> {
    const trials: Trial[] = Array.from({ length: creations }, () => this.generator.creation());
    await this.limit.map(trials, async (trial) => (trial.error = await this.create(objectOf(STARTS, trial))));
    const admitted = trials.filter(({ error }) => error === undefined);
    const stored = await this.store(admitted, isServerSide);
    await sleep(CACHE_DELAY_MS);
    for (let pass = 0; pass < UPDATES_PER_OBJECT; pass++) {
      const edits = stored.map((trial) => this.generator.updateOf(objectOf(STARTS, { ...trial, id: "#" }), trial));
      const objects = stored.map((trial, index) => objectOf(STARTS, trial, edits[index]));
      const errors = await this.apply(objects, isServerSide, true);
      stored.forEach((trial, index) => (trial.updates ??= []).push({ edits: edits[index], error: errors[index] }));
    }
    return trials;
  }

  /** Gives the trials that are now stored as their manifests say: Shoots on the seed, and profiles with their users. */
  private async store(trials: Trial[], isServerSide: boolean): Promise<Trial[]> {
    const all = trials.map((trial) => {
      const object = objectOf(STARTS, trial);
      // Drawn for every trial, so that the order in which the requests end changes nothing.
      if (isShoot(object)) return { trial, object, drift: this.options.drifts ? this.generator.drift() : undefined };
      return { trial, object, users: this.generator.usersOf(object, trial) };
    });
    const first = all.map(({ object }) => (isShoot(object) ? object : unexpired(object)));
    const errors = await this.apply(first, isServerSide);
    const created = all.filter((_, index) => !errors[index]);
    for (const { object } of created) if (object.kind === "NamespacedCloudProfile") await this.writeStatus(object);
    await sleep(CACHE_DELAY_MS);

    const failed = new Set<Trial>();
    await this.limit.map(created, async ({ trial, object, drift, users = [] }) => {
      if (isShoot(object) && !(await this.schedule(object, trial, drift))) failed.add(trial);
      for (const user of users)
        if (!(await this.applyOnServer(objectOf(STARTS, user)))) (trial.users ??= []).push(user);
    });
    const expiring = created.filter(({ object }) => !isShoot(object) && JSON.stringify(object).includes(PAST));
    const lateErrors = await this.apply(
      expiring.map(({ object }) => object),
      isServerSide,
    );
    expiring.forEach(({ trial }, index) => lateErrors[index] && failed.add(trial));

    await this.limit.map(created, async ({ trial, object }) => {
      trial.isServerSide = isServerSide;
      if (isShoot(object) && !this.options.drifts) return;
      const dump = await this.read(object);
      if (this.options.drifts) this.dumps.set(trial.id, dump);
      if (countVersions(dump) === countVersions(object)) return;
      // Gardener has dropped a version, so only the dump is the earlier state.
      if (this.options.drifts) this.drifted.add(trial.id);
      else failed.add(trial);
    });
    return created.map(({ trial }) => trial).filter((trial) => !failed.has(trial));
  }

  /** Does the scheduler's work, and then applies `drift`. Gives whether the seed took the Shoot. */
  private async schedule(shoot: KubeObject, { id }: Trial, drift?: object[]): Promise<boolean> {
    const path = `${pathOf(shoot)}/${shoot.metadata.name}`;
    const bound = edited(await this.read(shoot), { "/spec/seedName": "seed" });
    if (await this.send("PUT", `${path}/binding`, bound)) return false;
    // A drift that does not fit this Shoot is refused, and the Shoot stays as it is.
    if (drift && !(await this.send("PATCH", path, drift, "application/json-patch+json"))) this.drifted.add(id);
    return true;
  }

  private async writeStatus(profile: KubeObject): Promise<string | undefined> {
    const stored = await this.read(profile);
    const parent = await this.read({ kind: "CloudProfile", metadata: { name: stored.spec.parent.name } });
    const status = { observedGeneration: stored.metadata.generation, cloudProfileSpec: mergedSpec(parent, stored) };
    return this.send("PUT", `${pathOf(profile)}/${profile.metadata.name}/status`, { ...stored, status });
  }

  private async read(object: KubeObject): Promise<KubeObject> {
    return JSON.parse((await this.apiServer.request("GET", `${pathOf(object)}/${object.metadata.name}`)).text);
  }

  private async admitted(write: () => Promise<string | undefined>, what = "a profile"): Promise<void> {
    await eventually(
      `${what} is admitted`,
      async () => {
        const error = await write();
        if (error) throw new Error(error);
        return true;
      },
      30_000,
    );
  }

  /** As `kubectl create --dry-run=server`. */
  private create(object: KubeObject) {
    return this.send("POST", `${pathOf(object)}?dryRun=All&fieldValidation=Strict`, object);
  }

  /** As `kubectl apply --server-side --force-conflicts`. */
  private applyOnServer(object: KubeObject, isDryRun = false) {
    const query = `fieldManager=kubectl&force=true&fieldValidation=Strict${isDryRun ? "&dryRun=All" : ""}`;
    return this.send(
      "PATCH",
      `${pathOf(object)}/${object.metadata.name}?${query}`,
      object,
      "application/apply-patch+yaml",
    );
  }

  /** Gives the reasons of a refusal. */
  private async send(method: string, path: string, body: object, type?: string): Promise<string | undefined> {
    for (let attempt = 1; ; attempt++) {
      const { status, text } = await this.apiServer.request(method, path, body, type);
      if (status < 300) return undefined;
      // When gardener-apiserver panics on an object, kube-apiserver answers in plain text.
      const { message, details, reason } = text.startsWith("{") ? JSON.parse(text) : { message: text };
      const causes = reason === "Invalid" && !message.includes("denied") ? details?.causes : undefined;
      if (!NO_VERDICT.test(message))
        return shorten(causes?.map((cause) => `${cause.field}: ${cause.message}`) ?? [message]);
      if (attempt === 3) throw new Error(`the cluster gives no verdict: ${message}`);
    }
  }

  private async apply(objects: KubeObject[], isServerSide: boolean, isDryRun = false): Promise<Errors> {
    if (isServerSide) return this.limit.map(objects, (object) => this.applyOnServer(object, isDryRun));
    const size = Math.ceil(objects.length / KUBECTL_PROCESSES);
    const batches = Array.from({ length: KUBECTL_PROCESSES }, (_, index) =>
      objects.slice(index * size, (index + 1) * size),
    );
    return (await Promise.all(batches.map((batch) => this.applyByKubectl(batch, isDryRun)))).flat();
  }

  private async applyByKubectl(objects: KubeObject[], isDryRun: boolean): Promise<Errors> {
    if (objects.length === 0) return [];
    const flags = [
      "-o",
      "name",
      "-f",
      saveEach(this.apiServer.folder, objects),
      `--dry-run=${isDryRun ? "server" : "none"}`,
    ];
    const { stdout, stderr } = await this.apiServer.kubectl(["apply", ...flags]);
    const accepted = new Set(stdout.split("\n").map((line) => line.split("/")[1]));
    const errors = stderr
      .split(/^(?=Error from server|error|[Ww]arning:|The \w+ ")/m)
      .filter((text) => !/^warning:/i.test(text));
    return objects.map(({ metadata: { name } }, index) => {
      if (accepted.has(name)) return undefined;
      const error = errors.find((text) => text.includes(`/${index}.json`) || text.includes(`"${name}"`));
      if (error === undefined || NO_VERDICT.test(error)) throw new Error(`no verdict on ${name}: ${error ?? stderr}`);
      // A refused patch is quoted in full before the reason.
      return shorten([
        error.replace(/^.*(error when (creating|patching) "[^"]*"|for: "[^"]*"): /s, "").replace(/"map\[.*\]": /s, ""),
      ]);
    });
  }
}
