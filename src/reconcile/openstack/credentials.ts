import { stringAt, type JsonObject } from "../../engine/json.js";
import { show } from "../../engine/wording.js";
import { cloudEntries, readSettingsFile, unusableCredentials } from "./clouds-file.js";

/** A user or a project, as Keystone takes it. A name is unique only within a domain. */
export type KeystoneReference = { id: string } | { name: string; domain: { id: string } | { name: string } };

export type OpenStackAuth =
  | { user: KeystoneReference; password: string; project?: KeystoneReference | undefined }
  | { applicationCredential: { id: string } | { name: string; user: KeystoneReference }; secret: string };

export interface OpenStackCloud {
  /** Keystone's URL, with or without `/v3`. */
  readonly authUrl: string;
  readonly auth: OpenStackAuth;
  /** Which of the catalog's endpoints to use. The default is `public`. */
  readonly interface?: string | undefined;
  /** For a cluster that names no region. */
  readonly region?: string | undefined;
  /** PEM text of the authorities to trust in place of the usual ones. */
  readonly ca?: string | undefined;
  /** Accept any certificate. */
  readonly insecure?: boolean | undefined;
}

/** Settings go by their names in clouds.yaml; the variables are the same names in upper case, after `OS_`. */
interface Settings {
  /** The first of these that is set. */
  get(...keys: string[]): string | undefined;
  /** Where the user would add one. */
  placeOf(key: string): string;
}

function variableFor(key: string): string {
  return `OS_${key.toUpperCase()}`;
}

function variables(env: NodeJS.ProcessEnv): Settings {
  return { get: (...keys) => keys.map((key) => env[variableFor(key)]).find(Boolean), placeOf: variableFor };
}

// People keep these out of the file. Any other variable may be a leftover that describes another cloud.
const FILLED_FROM_VARIABLES = new Set(["password", "application_credential_secret", "cacert"]);

function namedCloud(name: string, entries: readonly JsonObject[], env: NodeJS.ProcessEnv): Settings {
  const valuesOf = (key: string): (string | undefined)[] => [
    ...entries.flatMap((entry) => [stringAt(entry, ["auth", key]), stringAt(entry, [key])]),
    FILLED_FROM_VARIABLES.has(key) ? env[variableFor(key)] : undefined,
  ];
  return {
    get: (...keys) => keys.flatMap(valuesOf).find(Boolean),
    placeOf: (key) => `auth.${key} of cloud ${show(name)}`,
  };
}

function required(settings: Settings, key: string): string {
  const value = settings.get(key);
  if (value === undefined) throw unusableCredentials(`${settings.placeOf(key)} is not set`);
  return value;
}

function domainOf(settings: Settings, owner: "user" | "project"): { id: string } | { name: string } {
  for (const prefix of [`${owner}_domain`, "domain"]) {
    const [id, name] = [settings.get(`${prefix}_id`), settings.get(`${prefix}_name`)];
    if (id) return { id };
    if (name) return { name };
  }
  const name = settings.get("default_domain_name");
  return name ? { name } : { id: settings.get("default_domain_id", "default_domain") ?? "default" };
}

function userOf(settings: Settings): KeystoneReference {
  const id = settings.get("user_id");
  return id ? { id } : { name: required(settings, "username"), domain: domainOf(settings, "user") };
}

function projectOf(settings: Settings): KeystoneReference | undefined {
  const [id, name] = [settings.get("project_id", "tenant_id"), settings.get("project_name", "tenant_name")];
  if (id) return { id };
  return name ? { name, domain: domainOf(settings, "project") } : undefined;
}

function authOf(settings: Settings): OpenStackAuth {
  const [id, name] = [settings.get("application_credential_id"), settings.get("application_credential_name")];
  const type = settings.get("auth_type") ?? ((id ?? name) ? "v3applicationcredential" : "password");
  if (type === "password" || type === "v3password") {
    return { user: userOf(settings), password: required(settings, "password"), project: projectOf(settings) };
  }
  if (type !== "v3applicationcredential") {
    throw unusableCredentials(`auth type ${show(type)} is not supported; use "password" or "v3applicationcredential"`);
  }
  return {
    applicationCredential:
      name && !id ? { name, user: userOf(settings) } : { id: required(settings, "application_credential_id") },
    secret: required(settings, "application_credential_secret"),
  };
}

function caOf(settings: Settings): string | undefined {
  const file = settings.get("cacert");
  if (file === undefined) return undefined;
  const pem = readSettingsFile(file);
  if (!pem.includes("-----BEGIN CERTIFICATE-----")) throw unusableCredentials(`${file} holds no PEM certificate`);
  return pem;
}

/** Reads the named cloud (or `OS_CLOUD`) from clouds.yaml and secure.yaml; with neither name, the `OS_*` variables. */
export function loadOpenStackCloud(name?: string, env: NodeJS.ProcessEnv = process.env): OpenStackCloud {
  const cloud = name || env.OS_CLOUD;
  if (!cloud && !env.OS_AUTH_URL) {
    throw unusableCredentials(
      "none found; name a cloud of clouds.yaml with --os-cloud or OS_CLOUD, or set OS_AUTH_URL and the other OS_* variables",
    );
  }
  const settings = cloud ? namedCloud(cloud, cloudEntries(cloud, env), env) : variables(env);
  return {
    authUrl: required(settings, "auth_url"),
    auth: authOf(settings),
    interface: settings.get("interface", "endpoint_type")?.replace(/URL$/, ""),
    region: settings.get("region_name"),
    ca: caOf(settings),
    insecure:
      /^(true|yes|1)$/i.test(settings.get("insecure") ?? "") || /^(false|no|0)$/i.test(settings.get("verify") ?? ""),
  };
}
