# For the virtual garden, which the webhook guards. Its pods run in the cluster that gets ../runtime.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../base/access
  - service-account.yaml
  - webhooks.yaml
patches:
  - target: { kind: ClusterRoleBinding }
    patch: |-
      - { op: replace, path: /subjects/0/namespace, value: kube-system }
  # --register-url writes the webhooks themselves.
  - target: { kind: ClusterRole, name: provider-admission-registration }
    patch: |-
      - { op: add, path: /rules/0/verbs/-, value: update }
