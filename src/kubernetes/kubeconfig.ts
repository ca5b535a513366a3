// Finds the cluster as kubectl does. The library's own search would end at localhost:8080, and ignores `tokenFile`.
import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { KubeConfig, type Cluster, type User } from "@kubernetes/client-node";
import { parse, YAMLError } from "yaml";
import { childOf, isObject, stringAt, valueAt, type JsonObject } from "../engine/json.js";
import { oneOf, show } from "../engine/wording.js";
import { InputError } from "../engine/input-error.js";
import { withoutYamlDebug } from "../process/yaml-debug.js";
import type { PluginConfig } from "./credential-plugin.js";
import { clusterInfoOf, entryNamed, impersonationOf, pluginOf } from "./kubeconfig-user.js";
import { proxyFor } from "./proxy.js";

const POD_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

export interface ClusterChoice {
  readonly kubeconfig?: string | undefined;
  readonly context?: string | undefined;
  /** The default is `process.env`. */
  readonly env?: NodeJS.ProcessEnv | undefined;
}

/** Where a cluster is, and who we are there. */
export interface Access {
  readonly cluster: Cluster;
  readonly user: User;
  /** The context's namespace, which kubectl gives to manifests that have none. */
  readonly namespace?: string | undefined;
  /** Overrides the user's token. Its content may change at any time. */
  readonly tokenFile?: string | undefined;
  readonly plugin?: PluginConfig | undefined;
  /** Headers for every request. */
  readonly impersonation?: Readonly<Record<string, string[]>> | undefined;
  readonly proxy?: URL | undefined;
}

interface KubeconfigFile {
  readonly folder: string;
  readonly raw: JsonObject;
  readonly config: KubeConfig;
}

function readKubeconfig(file: string): KubeconfigFile {
  try {
    const text = readFileSync(file, "utf8");
    const raw = withoutYamlDebug((): unknown => parse(text, { logLevel: "error", merge: true })) ?? {};
    if (!isObject(raw)) throw new Error("it is not a mapping");
    const folder = dirname(resolve(file));
    const config = new KubeConfig();
    config.loadFromString(JSON.stringify(raw));
    config.makePathsAbsolute(folder);
    return { folder, raw, config };
  } catch (error) {
    // A YAML error quotes the file, and with it perhaps a token.
    const reason =
      error instanceof YAMLError ? `invalid YAML at line ${error.linePos?.[0].line ?? 1}` : (error as Error).message;
    throw new InputError(`cannot read the kubeconfig ${file}: ${reason}`);
  }
}

function identityIn(
  files: KubeconfigFile[],
  name: string,
  clusterInfo: () => JsonObject,
  env: NodeJS.ProcessEnv,
): Omit<Access, "cluster"> {
  for (const { folder, raw, config } of files) {
    const user = config.getUser(name);
    if (!user) continue;
    const rawUser = childOf(entryNamed(raw.users, name), "user");
    const tokenFile = stringAt(rawUser, ["tokenFile"]);
    return {
      user,
      tokenFile: tokenFile && resolve(folder, tokenFile),
      plugin: pluginOf(rawUser, clusterInfo, folder, env),
      impersonation: impersonationOf(rawUser),
    };
  }
  return { user: { name: "anonymous" } };
}

/** If several files define the same name, or a current context, the first file wins. */
function accessIn(files: KubeconfigFile[], chosen: string | undefined, env: NodeJS.ProcessEnv): Access {
  const contexts = files.flatMap(({ config }) => config.contexts);
  const name = chosen || files.map(({ config }) => config.currentContext).find(Boolean);
  const context = contexts.find((candidate) => candidate.name === name);
  if (!context) {
    const names = contexts.map((candidate) => candidate.name);
    const advice = names.length > 0 ? `; pass --context with ${oneOf(names, name)}` : "";
    throw new InputError(`the kubeconfig has no ${name ? `context ${show(name)}` : "current context"}${advice}`);
  }
  const clusterFile = files.find(({ config }) => config.getCluster(context.cluster));
  const cluster = clusterFile?.config.getCluster(context.cluster);
  if (!cluster) throw new InputError(`the kubeconfig has no cluster ${show(context.cluster)}`);
  if (!/^https?:\/\//.test(cluster.server) || !URL.canParse(cluster.server)) {
    throw new InputError(`the server of cluster ${show(cluster.name)} in the kubeconfig is not an https:// URL`);
  }
  const rawCluster = valueAt(entryNamed(clusterFile?.raw.clusters, cluster.name), ["cluster"]);
  const clusterInfo = (): JsonObject => clusterInfoOf(rawCluster, cluster.caFile);
  const proxy = proxyFor(new URL(cluster.server), cluster.proxyUrl, env);
  return { cluster, proxy, namespace: context.namespace, ...identityIn(files, context.user, clusterInfo, env) };
}

/** The cluster that this process runs in, if it is a pod with a service account. */
export function podAccess(env: NodeJS.ProcessEnv): Access | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = "443" } = env;
  const tokenFile = join(POD_ACCOUNT, "token");
  if (!host || !existsSync(tokenFile)) return undefined;
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const cluster = { name: "pod", server, caFile: join(POD_ACCOUNT, "ca.crt"), skipTLSVerify: false };
  return { cluster, proxy: proxyFor(new URL(server), undefined, env), user: { name: "pod" }, tokenFile };
}

/** From the flags, then `KUBECONFIG`, the home file and the pod's account. */
export function findAccess(
  { kubeconfig, context, env = process.env }: ClusterChoice,
  advice = "pass --kubeconfig FILE",
): Access {
  const candidates = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter) : [join(env.HOME || homedir(), ".kube/config")];
  const files = kubeconfig === undefined ? candidates.filter((file) => existsSync(file)) : [kubeconfig];
  if (files.length > 0) return accessIn(files.map(readKubeconfig), context, env);
  const access = context === undefined && podAccess(env);
  if (access) return access;
  throw new InputError(`no cluster: found no kubeconfig at ${candidates.join(" or ")}; ${advice}`);
}
