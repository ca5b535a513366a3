# What a real Gardener needs before it takes a Shoot. No value here is a real credential or endpoint.
{ apiVersion: v1, kind: Namespace, metadata: { name: garden } }
---
{
  apiVersion: v1,
  kind: Namespace,
  metadata: { name: garden-dev, labels: { gardener.cloud/role: project, project.gardener.cloud/name: dev } },
}
---
apiVersion: core.gardener.cloud/v1beta1
kind: Project
metadata: { name: dev }
spec: { namespace: garden-dev, tolerations: { whitelist: [{ key: allowed }] } }
---
{ apiVersion: core.gardener.cloud/v1beta1, kind: ExposureClass, metadata: { name: internal }, handler: internal }
---
apiVersion: v1
kind: Secret
metadata: { name: dummy, namespace: garden-dev }
# The real OpenStack extension reads the domain for each Shoot.
stringData: { domainName: dummy, tenantName: dummy, username: dummy, password: dummy }
---
{ apiVersion: v1, kind: ConfigMap, metadata: { name: dummy, namespace: garden-dev } }
---
{ apiVersion: v1, kind: Secret, metadata: { name: dummy, namespace: garden }, stringData: { dummy: dummy } }
---
apiVersion: core.gardener.cloud/v1beta1
kind: ControllerRegistration
metadata: { name: everything }
spec:
  resources:
    - { kind: Infrastructure, type: openstack }
    - { kind: ControlPlane, type: openstack }
    - { kind: Worker, type: openstack }
    - { kind: Infrastructure, type: azure }
    - { kind: ControlPlane, type: azure }
    - { kind: Worker, type: azure }
    - { kind: Infrastructure, type: aws }
    - { kind: ControlPlane, type: aws }
    - { kind: Worker, type: aws }
    - { kind: Infrastructure, type: gcp }
    - { kind: ControlPlane, type: gcp }
    - { kind: Worker, type: gcp }
    - { kind: Network, type: calico }
    - { kind: Network, type: cilium }
    - { kind: OperatingSystemConfig, type: gardenlinux }
    - { kind: OperatingSystemConfig, type: ubuntu }
    - { kind: OperatingSystemConfig, type: flatcar }
    - { kind: OperatingSystemConfig, type: hardened }
    - { kind: ContainerRuntime, type: gvisor }
    - { kind: DNSRecord, type: lab }
    - { kind: Extension, type: shoot-cert-service }
---
{
  apiVersion: security.gardener.cloud/v1alpha1,
  kind: CredentialsBinding,
  metadata: { name: openstack-dev, namespace: garden-dev },
  provider: { type: openstack },
  credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden-dev },
}
---
{
  apiVersion: security.gardener.cloud/v1alpha1,
  kind: CredentialsBinding,
  metadata: { name: azure-dev, namespace: garden-dev },
  provider: { type: azure },
  credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden-dev },
}
---
{
  apiVersion: security.gardener.cloud/v1alpha1,
  kind: CredentialsBinding,
  metadata: { name: aws-dev, namespace: garden-dev },
  provider: { type: aws },
  credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden-dev },
}
---
{
  apiVersion: security.gardener.cloud/v1alpha1,
  kind: CredentialsBinding,
  metadata: { name: gcp-dev, namespace: garden-dev },
  provider: { type: gcp },
  credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden-dev },
}
---
{
  apiVersion: core.gardener.cloud/v1beta1,
  kind: SecretBinding,
  metadata: { name: openstack-old, namespace: garden-dev },
  provider: { type: openstack },
  secretRef: { name: dummy, namespace: garden-dev },
}
---
{
  apiVersion: core.gardener.cloud/v1beta1,
  kind: SecretBinding,
  metadata: { name: openstack-older, namespace: garden-dev },
  provider: { type: openstack },
  secretRef: { name: dummy, namespace: garden-dev },
}
---
apiVersion: core.gardener.cloud/v1beta1
kind: Seed
metadata: { name: seed }
spec:
  accessRestrictions: [{ name: eu-access-only }]
  provider: { type: openstack, region: eu-1, zones: [a, b, c] }
  dns:
    provider: { type: lab, credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden } }
    internal:
      {
        type: lab,
        domain: internal.example.com,
        credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden },
      }
    defaults:
      [
        {
          type: lab,
          domain: shoots.example.com,
          credentialsRef: { apiVersion: v1, kind: Secret, name: dummy, namespace: garden },
        },
      ]
  ingress: { domain: ingress.example.com, controller: { kind: nginx } }
  networks:
    {
      nodes: 10.1.0.0/16,
      pods: 10.2.0.0/16,
      services: 10.3.0.0/16,
      shootDefaults: { pods: 100.96.0.0/11, services: 100.64.0.0/13 },
    }
