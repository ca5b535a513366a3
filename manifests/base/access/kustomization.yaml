# What the webhook may do in the cluster that it guards.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
  - pairs: { app.kubernetes.io/name: provider-admission }
resources:
  - inventory-role.yaml
  - registration-role.yaml
  - bindings.yaml
