apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: provider-admission
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: provider-admission
