# For trying the examples in a cluster.
apiVersion: v1
kind: Namespace
metadata:
  name: garden-dev
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
