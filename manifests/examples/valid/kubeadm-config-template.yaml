apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: { name: general-1, namespace: harbour }
spec:
  template:
    spec:
      files:
        - { path: /etc/motd, content: Managed by Cluster API. }
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs: [{ name: cloud-provider, value: external }]
