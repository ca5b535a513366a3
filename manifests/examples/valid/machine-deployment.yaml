apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: { name: general, namespace: harbour }
spec:
  clusterName: harbour
  replicas: 3
  selector:
    matchLabels: { pool: general }
  template:
    metadata:
      labels: { pool: general }
    spec:
      clusterName: harbour
      version: v1.34.1
      bootstrap:
        configRef: { apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: general-1 }
      infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: general-1 }
