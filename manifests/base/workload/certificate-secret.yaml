# Shipped empty, for the webhook to fill: a right to create Secrets cannot be limited to one name.
apiVersion: v1
kind: Secret
metadata:
  name: provider-admission-tls
type: Opaque
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: provider-admission-tls
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [provider-admission-tls]
    verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: provider-admission-tls
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: provider-admission-tls
subjects:
  - kind: ServiceAccount
    name: provider-admission
    namespace: provider-admission
