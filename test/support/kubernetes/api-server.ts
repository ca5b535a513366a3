import { generateKeyPairSync, randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent } from "node:https";
import { join } from "node:path";
import { connect, type ClusterClient } from "../../../src/kubernetes/client.js";
import { run } from "../cli.js";
import { send } from "../https.js";
import { findBinaries, HOW_TO_GET_BINARIES, type Binaries } from "./binaries.js";
import { frontProxyFlags } from "./certificates.js";
import { eventually } from "./eventually.js";
import { freePort, scratchFolder, startDaemon, type Daemon } from "./processes.js";
import { clusterApiCrds, gardenerCrds, type StandInCrd } from "./stand-in-crds.js";

export interface ApiServerOptions {
  /** By default, the stand-ins for Gardener and for Cluster API. */
  crds?: StandInCrd[];
  /** Further flags of kube-apiserver. */
  flags?: string[];
  /** The environment of kube-apiserver, instead of this process's. */
  env?: NodeJS.ProcessEnv;
}

/** A real etcd and kube-apiserver on loopback, with RBAC. There is no kubelet and no controller. */
export class ApiServer {
  private readonly scratch = scratchFolder();
  private readonly token = randomUUID();
  private etcd?: Daemon;
  private server?: Daemon;
  private agent?: Agent;
  /** Removed when the server stops. */
  readonly folder = this.scratch.path;
  readonly url: string;
  readonly etcdUrl: string;
  /** The path of an administrator's kubeconfig. */
  readonly kubeconfig: string;
  readonly client: ClusterClient;

  private constructor(
    private readonly binaries: Binaries,
    private readonly ports: Record<"api" | "etcd" | "peer", number>,
    private readonly flags: string[],
    private readonly env?: NodeJS.ProcessEnv,
  ) {
    this.url = `https://127.0.0.1:${ports.api}`;
    this.etcdUrl = `http://127.0.0.1:${ports.etcd}`;
    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    writeFileSync(join(this.folder, "tokens.csv"), `${this.token},admin,1,system:masters\n`);
    writeFileSync(join(this.folder, "sa.key"), privateKey.export({ type: "sec1", format: "pem" }));
    this.kubeconfig = this.writeKubeconfig("admin", { token: this.token });
    this.client = connect({ kubeconfig: this.kubeconfig });
  }

  static async start({ crds = [...gardenerCrds, ...clusterApiCrds], flags = [], env }: ApiServerOptions = {}) {
    const binaries = findBinaries();
    if (!binaries) throw new Error(HOW_TO_GET_BINARIES);
    const ports = { api: await freePort(), etcd: await freePort(), peer: await freePort() };
    const apiServer = new ApiServer(binaries, ports, [...flags], env);
    try {
      apiServer.startEtcd();
      apiServer.flags.push(...(await frontProxyFlags(apiServer.folder)));
      await apiServer.resume();
      await apiServer.install(crds);
      return apiServer;
    } catch (error) {
      await apiServer.stop();
      throw error;
    }
  }

  get pids(): number[] {
    return [this.etcd, this.server].flatMap((daemon) => daemon?.pid ?? []);
  }

  /** Runs kubectl as the admin, in the project's root. Objects as `input` become its standard input, as a list. */
  kubectl(args: string[], input?: string | object[]) {
    return run(this.binaries.kubectl, args, {
      // kubectl parses the OpenAPI document again for each update, and is much faster with fewer garbage collections.
      env: { HOME: this.folder, KUBECONFIG: this.kubeconfig, GOGC: "400" },
      timeout: 600_000,
      input: Array.isArray(input) ? JSON.stringify({ apiVersion: "v1", kind: "List", items: input }) : input,
    });
  }

  /** Runs kubectl and returns its output. Throws if it fails. */
  async kubectlOk(args: string[], input?: string | object[]): Promise<string> {
    const { status, stdout, stderr } = await this.kubectl(args, input);
    if (status !== 0) throw new Error(`kubectl ${args.join(" ")} failed: ${stderr}`);
    return stdout;
  }

  /** Stores the objects, and first their namespaces. */
  async apply(objects: readonly object[]): Promise<void> {
    const names = new Set(objects.flatMap((object) => object.metadata?.namespace ?? []));
    const namespaces = [...names].map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } }));
    await this.kubectlOk(["apply", "--validate=false", "-f", "-"], [...namespaces, ...objects]);
  }

  /** One request as the admin, which is much quicker than kubectl. */
  request(method: string, path: string, body?: object, type = "application/json") {
    this.agent ??= new Agent({ keepAlive: true, ca: readFileSync(join(this.folder, "certs/apiserver.crt")) });
    const headers = { authorization: `Bearer ${this.token}`, "content-type": type };
    return send(this.url + path, body && JSON.stringify(body), { method, headers, agent: this.agent });
  }

  /** Resolves when their kinds are served. */
  async install(crds: StandInCrd[]): Promise<void> {
    const definitions = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      plural: "customresourcedefinitions",
      namespaced: false,
    };
    for (const crd of crds) await this.client.create(definitions, crd);
    await Promise.all(
      crds.map(async ({ spec: { group, names, versions } }) => {
        const resource = { group, ...names, namespaced: false, versions: versions.map(({ name }) => name) };
        const endpoint = await eventually(`${names.kind} is served`, () => this.client.discover(resource));
        await eventually(`${names.kind} can be listed`, () => this.client.pages(endpoint).next());
      }),
    );
  }

  /** Gives the path of a new kubeconfig for this user, such as `{ token }` or `{ tokenFile }`. */
  writeKubeconfig(name: string, user: object, server = this.url): string {
    const file = join(this.folder, `${name}.kubeconfig`);
    const cluster = { server, "certificate-authority": join(this.folder, "certs/apiserver.crt") };
    const config = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name, cluster }],
      users: [{ name, user }],
      contexts: [{ name, context: { cluster: name, user: name } }],
      "current-context": name,
    };
    writeFileSync(file, JSON.stringify(config), { mode: 0o600 });
    return file;
  }

  /** Kills kube-apiserver, and leaves etcd running. SIGTERM would wait a minute for open watches. */
  async interrupt(): Promise<void> {
    await this.server?.stop("SIGKILL");
  }

  /** Starts kube-apiserver, always on the same port, and waits until it is ready. */
  async resume(): Promise<void> {
    const flags = [
      `--etcd-servers=${this.etcdUrl}`,
      "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1",
      "--endpoint-reconciler-type=none",
      `--secure-port=${this.ports.api}`,
      `--cert-dir=${this.folder}/certs`,
      `--token-auth-file=${this.folder}/tokens.csv`,
      "--authorization-mode=RBAC",
      "--service-account-issuer=https://127.0.0.1",
      `--service-account-key-file=${this.folder}/sa.key`,
      `--service-account-signing-key-file=${this.folder}/sa.key`,
      "--service-cluster-ip-range=10.96.0.0/24",
      ...this.flags,
    ];
    const server = startDaemon(this.binaries["kube-apiserver"], flags, { env: this.env });
    this.server = server;
    const isReady = async () => (await this.kubectl(["get", "--raw", "/readyz"])).status === 0;
    const answers = () => this.client.discover({ group: "", versions: ["v1"], kind: "Pod", plural: "pods" });
    await eventually("kube-apiserver is ready", async () => !server.isRunning() || ((await answers()) && isReady()));
    if (!server.isRunning()) throw new Error(`kube-apiserver ended: ${server.output().slice(-2000)}`);
  }

  async restart(): Promise<void> {
    await this.interrupt();
    await this.resume();
  }

  async stop(): Promise<void> {
    await Promise.all([this.interrupt(), this.etcd?.stop()]);
    this.scratch.remove();
  }

  private startEtcd(): void {
    this.etcd = startDaemon(this.binaries.etcd, [
      `--data-dir=${this.folder}/etcd`,
      `--listen-client-urls=${this.etcdUrl}`,
      `--advertise-client-urls=${this.etcdUrl}`,
      `--listen-peer-urls=http://127.0.0.1:${this.ports.peer}`,
      "--unsafe-no-fsync",
    ]);
  }
}
