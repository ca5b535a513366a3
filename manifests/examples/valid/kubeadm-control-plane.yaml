apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: { name: control, namespace: harbour }
spec:
  replicas: 3
  version: v1.34.1
  machineTemplate:
    spec:
      infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: control-1 }
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        extraArgs: [{ name: profiling, value: "false" }]
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs: [{ name: cloud-provider, value: external }]
