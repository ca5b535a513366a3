// Edits to manifests/examples/valid/cluster-class.yaml and topology-cluster.yaml.
export const SPEC = "/spec/template/spec";

/** One more patch for the bootstrap template of the worker class "gpu", which the pool "ml" has. */
export const gpuPatch = (operation: object, fields = {}, apiVersion = "v1beta2") => ({
  "/spec/patches/-": {
    name: "extra",
    ...fields,
    definitions: [
      {
        selector: {
          apiVersion: `bootstrap.cluster.x-k8s.io/${apiVersion}`,
          kind: "KubeadmConfigTemplate",
          matchResources: { machineDeploymentClass: { names: ["gp*"] } },
        },
        jsonPatches: [{ op: "add", path: `${SPEC}/preKubeadmCommands/-`, ...operation }],
      },
    ],
  },
});

/** One more patch for the control plane's template. `field` is below its spec. */
export const planePatch = (field: string, operation: object) => ({
  "/spec/patches/-": {
    name: "extra",
    definitions: [
      {
        selector: {
          apiVersion: "controlplane.cluster.x-k8s.io/v1beta2",
          kind: "KubeadmControlPlaneTemplate",
          matchResources: { controlPlane: true },
        },
        jsonPatches: [{ op: "add", path: `${SPEC}/${field}`, ...operation }],
      },
    ],
  },
});

export const gpuCommand = (template: string, fields = {}) => gpuPatch({ valueFrom: { template } }, fields);

export const variable = (name: string, value: unknown) => ({ "/spec/topology/variables/-": { name, value } });

export const schemaOf = (index: number) => `/spec/variables/${index}/schema/openAPIV3Schema`;
