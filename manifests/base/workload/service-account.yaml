apiVersion: v1
kind: ServiceAccount
metadata:
  name: provider-admission
  namespace: provider-admission
