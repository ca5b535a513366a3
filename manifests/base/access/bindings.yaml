apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: provider-admission-inventory
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: provider-admission-inventory
subjects:
  - kind: ServiceAccount
    name: provider-admission
    namespace: provider-admission
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: provider-admission-registration
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: provider-admission-registration
subjects:
  - kind: ServiceAccount
    name: provider-admission
    namespace: provider-admission
