# The templates of valid/cluster-class.yaml.
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata: { name: control-1, namespace: fleet }
spec:
  template:
    spec:
      kubeadmConfigSpec:
        clusterConfiguration:
          apiServer:
            extraArgs: [{ name: profiling, value: "false" }]
          controllerManager:
            extraArgs: [{ name: cloud-provider, value: external }]
        initConfiguration:
          nodeRegistration:
            kubeletExtraArgs: [{ name: cloud-provider, value: external }]
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs: [{ name: cloud-provider, value: external }]
        preKubeadmCommands: [swapoff -a]
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureClusterTemplate
metadata: { name: standard-1, namespace: fleet }
spec:
  template:
    spec:
      location: westeurope
      subscriptionID: 00000000-0000-0000-0000-000000000000
      identityRef: { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureClusterIdentity, name: fleet }
      networkSpec:
        subnets:
          - { name: control-plane, role: control-plane }
          - { name: nodes, role: node }
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata: { name: control-1, namespace: fleet }
spec:
  template:
    spec:
      vmSize: Standard_D4s_v5
      osDisk: { osType: Linux, diskSizeGB: 128 }
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata: { name: general-1, namespace: fleet }
spec:
  template:
    spec:
      vmSize: Standard_D2s_v5
      osDisk: { osType: Linux, diskSizeGB: 128 }
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata: { name: gpu-1, namespace: fleet }
spec:
  template:
    spec:
      vmSize: Standard_NC24ads_A100_v4
      osDisk: { osType: Linux, diskSizeGB: 256 }
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: { name: general-1, namespace: fleet }
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs: [{ name: cloud-provider, value: external }]
      preKubeadmCommands: [swapoff -a]
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: { name: gpu-1, namespace: fleet }
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs: [{ name: cloud-provider, value: external }]
      preKubeadmCommands: [swapoff -a, modprobe nvidia]
