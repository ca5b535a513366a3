$patch: delete
apiVersion: v1
kind: Secret
metadata: { name: provider-admission-tls, namespace: provider-admission }
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: provider-admission-tls, namespace: provider-admission }
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: provider-admission-tls, namespace: provider-admission }
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: provider-admission-registration }
---
$patch: delete
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: provider-admission-registration }
