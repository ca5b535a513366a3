# Gardener's token requestor keeps a short-lived token of the virtual garden's service account in this Secret.
apiVersion: v1
kind: Secret
metadata:
  name: provider-admission-garden-access
  labels:
    resources.gardener.cloud/purpose: token-requestor
    resources.gardener.cloud/class: shoot
  annotations:
    serviceaccount.resources.gardener.cloud/name: provider-admission
    serviceaccount.resources.gardener.cloud/namespace: kube-system
type: Opaque
