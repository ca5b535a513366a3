apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: web-0
  namespace: shop
  labels:
    cluster.x-k8s.io/cluster-name: prod
spec:
  vmSize: Standard_D4s_v5
  failureDomain: "1"
  osDisk:
    osType: Linux
    diskSizeGB: 128
    managedDisk:
      storageAccountType: Premium_LRS
  dataDisks:
    - nameSuffix: data
      diskSizeGB: 256
  networkInterfaces:
    - subnetName: nodes
