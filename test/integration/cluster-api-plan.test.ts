// `plan --kubeconfig` for Cluster API, with a real API server and the CRDs of two infrastructure providers.
import { gpuCommand } from "../support/class-patches.js";
import { runInProcess } from "../support/cli.js";
import { fleet, renamed, store } from "../support/cluster-api-plan.js";
import { edited } from "../support/examples.js";
import { clusterApiCrds, standIn } from "../support/kubernetes/stand-in-crds.js";
import { withApiServer } from "../support/kubernetes/with-api-server.js";

const M = "/spec/template/spec";
const crds = [
  ...clusterApiCrds,
  standIn("infrastructure.cluster.x-k8s.io", "AzureManagedMachinePool"),
  standIn("machines.example.org", "MetalMachineTemplate", { versions: ["v1alpha7"] }),
];
const metal = (name: string, cores: number) =>
  renamed(store.template, name, {
    "/apiVersion": "machines.example.org/v1alpha7",
    "/kind": "MetalMachineTemplate",
    [M]: { cores },
  });
const onMetal = (name: string) =>
  renamed(store.deployment, "metal", {
    [`${M}/infrastructureRef`]: { apiGroup: "machines.example.org", kind: "MetalMachineTemplate", name },
  });
const aks = renamed(store.template, "aks", { "/kind": "AzureManagedMachinePool", "/spec": { sku: "small" } });

withApiServer(
  "planning against a management cluster",
  async (t, apiServer) => {
    await apiServer.apply([...Object.values(store), metal("small", 8), metal("large", 32), onMetal("small"), aks]);
    // As a controller would.
    await apiServer.kubectlOk([
      "-n",
      "shop",
      "patch",
      "azuremanagedmachinepool",
      "aks",
      "--type=merge",
      '-p={"spec":{"providerIDList":["a"]}}',
    ]);
    const plan = (...items: object[]) =>
      runInProcess(["plan", "-", "--fail-on=replace", `--kubeconfig=${apiServer.kubeconfig}`], {
        input: JSON.stringify({ apiVersion: "v1", kind: "List", items }),
      });

    t.match(await plan(...Object.values(store), aks), { status: 0, stdout: /No machine changes/ });
    t.match(
      await plan(onMetal("large")),
      { status: 1, stdout: /30 machines will be replaced\n.*small -> large\n.*spec.cores changes\n/ },
      "both templates come from the cluster",
    );
    t.match(await plan(onMetal("absent")), {
      stdout: /may be replaced[^]*"MetalMachineTemplate\/absent" was not found/,
    });
    t.match(await plan(edited(store.bootstrap, { [`${M}/preKubeadmCommands`]: ["true"] })), {
      status: 0,
      stdout: /created later.*\n {2}MachineDeployment shop\/metal\n {2}MachineDeployment shop\/web\n/,
    });
    t.match(await plan(edited(aks, { "/spec/sku": "large" })), {
      status: 1,
      stdout: /not planned: AzureManagedMachinePool shop\/aks/,
    });

    const { cluster, clusterClass, clusterSource } = fleet;
    await apiServer.apply(Object.values(fleet).filter((object) => object !== clusterSource));
    t.match(
      await plan(edited(cluster, { "/spec/topology/variables/1/value": "Standard_D16s_v5" })),
      {
        status: 1,
        stdout: /^Cluster fleet\/quay\n {2}pool "web": 2 machines will be.*Standard_D16s_v5.*\(1 pool in 1 object\)/s,
      },
      "the class and its templates come from the cluster",
    );
    t.match(
      await plan(edited(clusterClass, gpuCommand("reboot"))),
      { stdout: /pool "ml": 1 machine will be replaced/ },
      "and so do its Clusters",
    );
  },
  { crds },
);
