# Refused, once for each NIC.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: gateway-1
  namespace: shop
  labels:
    cluster.x-k8s.io/cluster-name: prod
spec:
  vmSize: Standard_D4s_v5
  osDisk: { osType: Linux }
  networkInterfaces:
    - name: db-0-nic # the machine db-0 has this one
      subnetName: nodes
    - name: gateway nic 2 # Azure allows no spaces
      subnetName: nodes
