apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
metadata:
  name: workers
  namespace: shop
spec:
  location: westeurope
  template:
    vmSize: Standard_D4s_v5
    osDisk:
      osType: Linux
      diskSizeGB: 64
      managedDisk:
        storageAccountType: Premium_LRS
    networkInterfaces:
      - subnetName: nodes
