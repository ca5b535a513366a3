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
---
apiVersion: v1
kind: Namespace
metadata:
  name: fleet
---
apiVersion: v1
kind: Namespace
metadata:
  name: harbour
