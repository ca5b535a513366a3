# Accepted: the machine attaches a NIC that exists already, and that no other machine names.
# A cluster needs patched CRDs for `name` and `resourceGroup`, and stock CAPZ ignores both.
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
    - name: gateway-nic
      resourceGroup: shop-network
      subnetName: nodes
