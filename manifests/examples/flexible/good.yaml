# Accepted: a Flexible scale set, whose MachinePool runs Kubernetes 1.26 or later.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: render
  namespace: shop
spec:
  clusterName: prod
  replicas: 3
  failureDomains: ["1", "2"]
  template:
    spec:
      clusterName: prod
      version: v1.33.4
      bootstrap:
        configRef: { apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: render }
      infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachinePool, name: render }
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
metadata:
  name: render
  namespace: shop
spec:
  location: westeurope
  orchestrationMode: Flexible
  template:
    vmSize: Standard_D4s_v5
    osDisk: { osType: Linux }
