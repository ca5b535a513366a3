# Refused after good.yaml: a scale set keeps its mode.
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
metadata:
  name: render
  namespace: shop
spec:
  location: westeurope
  orchestrationMode: Uniform # was Flexible
  template:
    vmSize: Standard_D4s_v5
    osDisk: { osType: Linux }
