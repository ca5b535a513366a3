# For the runtime cluster, where the pods run. They guard the virtual garden, which gets ../garden.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: garden
resources:
  - ../../../base/workload
  - garden-access.yaml
patches:
  - path: deployment.yaml
  - path: service.yaml
  # The namespace is Gardener's.
  - target: { kind: Namespace }
    patch: |-
      $patch: delete
      apiVersion: v1
      kind: Namespace
      metadata: { name: provider-admission }
