# Refused: the cluster has only the zones 1, 2 and 3.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: backend
  namespace: shop
spec:
  clusterName: prod
  replicas: 3
  failureDomains: ["1", "4"]
  template:
    spec:
      clusterName: prod
      version: v1.33.4
      bootstrap:
        configRef: { apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: backend }
      infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachinePool, name: backend }
