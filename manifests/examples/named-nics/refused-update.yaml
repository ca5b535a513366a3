# Refused after good.yaml: a machine keeps its NIC.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: gateway-0
  namespace: shop
  labels:
    cluster.x-k8s.io/cluster-name: prod
spec:
  vmSize: Standard_D4s_v5
  osDisk: { osType: Linux }
  networkInterfaces:
    - name: spare-nic # was gateway-nic
      resourceGroup: shop-network
      subnetName: nodes
