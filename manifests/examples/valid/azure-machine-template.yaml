apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata:
  name: web
  namespace: shop
  labels:
    cluster.x-k8s.io/cluster-name: prod
spec:
  template:
    spec:
      vmSize: Standard_D4s_v5
      osDisk:
        osType: Linux
        diskSizeGB: 128
      networkInterfaces:
        - subnetName: nodes
