import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ApiServer } from "./api-server.js";
import { certificateFiles } from "./certificates.js";
import { eventually } from "./eventually.js";
import { findGardener, HOW_TO_GET_GARDENER } from "./gardener-binary.js";
import { FEWER_COLLECTIONS, freePort, startDaemon, type Daemon } from "./processes.js";

const SERVICE = { namespace: "kube-system", name: "gardener-apiserver" };
const APIS = ["v1.core", "v1beta1.core", "v1alpha1.security", "v1alpha1.seedmanagement", "v1alpha1.operations"];
export const LANDSCAPE = join(import.meta.dirname, "gardener-landscape.yaml");

/**
 * A real gardener-apiserver behind a real kube-apiserver, with the project "dev" (namespace `garden-dev`), its
 * bindings and a seed. There are no profiles, and no controller runs.
 */
export class Gardener {
  private server?: Daemon;

  private constructor(
    private readonly binary: string,
    private readonly port: number,
    /** Send all requests here. */
    readonly apiServer: ApiServer,
  ) {}

  static async start(binary = findGardener()): Promise<Gardener> {
    if (!binary) throw new Error(HOW_TO_GET_GARDENER);
    const gardener = new Gardener(binary, await freePort(), await ApiServer.start({ crds: [] }));
    try {
      await gardener.register();
      await gardener.resume();
      // The admission plugins read from caches, so an object can be refused until they have seen the one before it.
      await eventually("the landscape is stored", () => gardener.apiServer.kubectlOk(["apply", "-f", LANDSCAPE]));
      return gardener;
    } catch (error) {
      await gardener.stop();
      throw error;
    }
  }

  /** Kills gardener-apiserver. kube-apiserver then answers 503 for Gardener's kinds. */
  async interrupt(): Promise<void> {
    await this.server?.stop();
  }

  /** Starts gardener-apiserver, always on the same port, and waits until it is reached through kube-apiserver. */
  async resume(): Promise<void> {
    const { etcdUrl, folder, kubeconfig } = this.apiServer;
    const server = startDaemon(
      this.binary,
      [
        `--etcd-servers=${etcdUrl}`,
        "--bind-address=127.0.0.1",
        `--secure-port=${this.port}`,
        `--tls-cert-file=${folder}/gardener.crt`,
        `--tls-private-key-file=${folder}/gardener.key`,
        "--cluster-identity=test",
        "--workload-identity-token-issuer=https://127.0.0.1",
        "--feature-gates=InPlaceNodeUpdates=true,VersionClassificationLifecycle=true",
        `--kubeconfig=${kubeconfig}`,
        `--authentication-kubeconfig=${kubeconfig}`,
        `--authorization-kubeconfig=${kubeconfig}`,
      ],
      { env: { ...process.env, ...FEWER_COLLECTIONS } },
    );
    this.server = server;
    const discover = (api: string) => {
      const [version, group] = api.split(".");
      return this.apiServer.kubectlOk(["get", "--raw", `/apis/${group}.gardener.cloud/${version}`]);
    };
    for (const api of APIS) await eventually(`${api} is served`, () => !server.isRunning() || discover(api), 300_000);
    if (!server.isRunning()) throw new Error(`gardener-apiserver ended: ${server.output().slice(-2000)}`);
  }

  async stop(): Promise<void> {
    await this.interrupt();
    await this.apiServer.stop();
  }

  /** Tells kube-apiserver where to forward Gardener's API groups. */
  private async register(): Promise<void> {
    const { apiServer, port } = this;
    const files = await certificateFiles([`${SERVICE.name}.${SERVICE.namespace}.svc`]);
    writeFileSync(join(apiServer.folder, "gardener.crt"), files["tls.crt"]);
    writeFileSync(join(apiServer.folder, "gardener.key"), files["tls.key"]);
    await eventually("the front proxy's CA is published", () =>
      apiServer.kubectlOk(["get", "configmap", "extension-apiserver-authentication", "--namespace=kube-system"]),
    );
    const apiServices = APIS.map((api) => {
      const [version, group] = api.split(".");
      return {
        apiVersion: "apiregistration.k8s.io/v1",
        kind: "APIService",
        metadata: { name: `${api}.gardener.cloud` },
        spec: {
          group: `${group}.gardener.cloud`,
          version,
          groupPriorityMinimum: 10_000,
          versionPriority: version === "v1beta1" ? 20 : 10,
          service: { ...SERVICE, port },
          caBundle: Buffer.from(files["ca.crt"]).toString("base64"),
        },
      };
    });
    const spec = { type: "ExternalName", externalName: "localhost" };
    await apiServer.apply([{ apiVersion: "v1", kind: "Service", metadata: SERVICE, spec }, ...apiServices]);
  }
}
