# Adds `name` and `resourceGroup` to the network interfaces in CAPZ's CRDs. Read docs/named-nics.md first:
# stock CAPZ does not honour these fields.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: azuremachines.json
    target:
      kind: CustomResourceDefinition
      name: azuremachines.infrastructure.cluster.x-k8s.io
  - path: azuremachinetemplates.json
    target:
      kind: CustomResourceDefinition
      name: azuremachinetemplates.infrastructure.cluster.x-k8s.io
