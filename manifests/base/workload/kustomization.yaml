# The pods, and what they need in the cluster where they run.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: provider-admission
labels:
  - pairs: { app.kubernetes.io/name: provider-admission }
resources:
  - namespace.yaml
  - service-account.yaml
  - certificate-secret.yaml
  - deployment.yaml
  - disruption-budget.yaml
  - service.yaml
configMapGenerator:
  # Its name changes with its content, so a new config rolls the pods.
  - name: provider-admission-config
    files: [provider-admission.yaml]
