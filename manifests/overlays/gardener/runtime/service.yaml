apiVersion: v1
kind: Service
metadata:
  name: provider-admission
  namespace: provider-admission
  annotations:
    networking.resources.gardener.cloud/from-all-webhook-targets-allowed-ports: '[{"protocol":"TCP","port":9443}]'
