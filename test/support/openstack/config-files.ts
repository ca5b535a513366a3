export const ADMIN_PASSWORD = "rig-admin";
export const PAGE_SIZE = 5;

const ini = (sections: Record<string, Record<string, string | number>>) =>
  Object.entries(sections)
    .flatMap(([name, values]) => [`[${name}]`, ...Object.entries(values).map((pair) => pair.join(" = "))])
    .join("\n");

const COMPUTE = "nova.api.openstack.compute";

/** SQLite and no message broker, so that nothing else has to run. */
export const configFiles = (identityUrl: string) => ({
  "keystone.conf": ini({
    DEFAULT: { transport_url: "fake:/" },
    cache: { backend: "dogpile.cache.memory" },
    database: { connection: "sqlite:///keystone.db" },
    fernet_receipts: { key_repository: "fernet" },
    fernet_tokens: { key_repository: "fernet" },
    identity: { password_hash_rounds: 4 },
  }),
  "nova.conf": ini({
    DEFAULT: { host: "localhost", state_path: ".", transport_url: "fake:/" },
    api: { max_limit: PAGE_SIZE },
    api_database: { connection: "sqlite:///nova-api.db" },
    database: { connection: "sqlite:///nova.db" },
    keystone_authtoken: {
      auth_type: "password",
      auth_url: identityUrl,
      www_authenticate_uri: identityUrl,
      interface: "public",
      username: "admin",
      user_domain_id: "default",
      password: ADMIN_PASSWORD,
      project_name: "admin",
      project_domain_id: "default",
      // So that a revoked token stops working at once.
      token_cache_time: -1,
    },
    quota: { server_groups: -1 },
  }),
  "api-paste.ini": ini({
    "composite:osapi_compute": {
      use: "call:nova.api.openstack.urlmap:urlmap_factory",
      "/": "versions",
      "/v2.1": "version",
      "/v2.1/+": "compute",
    },
    "pipeline:compute": { pipeline: "request_id fault_wrapper auth_token keystone_context routes" },
    "app:versions": { "paste.app_factory": `${COMPUTE}.versions:Versions.factory` },
    "app:version": { "paste.app_factory": `${COMPUTE}.versions:VersionsV2.factory` },
    "app:routes": { "paste.app_factory": `${COMPUTE}:APIRouterV21.factory` },
    "filter:request_id": { "paste.filter_factory": "nova.api.compute_req_id:ComputeReqIdMiddleware.factory" },
    "filter:fault_wrapper": { "paste.filter_factory": "nova.api.openstack:FaultWrapper.factory" },
    "filter:auth_token": { "paste.filter_factory": "keystonemiddleware.auth_token:filter_factory" },
    "filter:keystone_context": { "paste.filter_factory": "nova.api.auth:NovaKeystoneContext.factory" },
  }),
});
