# Refused, once for each pool.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: search
  namespace: garden-dev
spec:
  cloudProfile: { kind: CloudProfile, name: openstack }
  credentialsBindingName: openstack-dev
  region: eu-1
  kubernetes: { version: 1.33.4 }
  networking: { type: calico, nodes: 10.250.0.0/16 }
  provider:
    type: openstack
    infrastructureConfig:
      apiVersion: openstack.provider.extensions.gardener.cloud/v1alpha1
      kind: InfrastructureConfig
      floatingPoolName: fip-eu
      networks: { workers: 10.250.0.0/19 }
    controlPlaneConfig:
      apiVersion: openstack.provider.extensions.gardener.cloud/v1alpha1
      kind: ControlPlaneConfig
      loadBalancerProvider: amphora
    workers:
      - name: web
        machine:
          type: m1.large
          image: { name: gardenlinux, version: 1877.4.0 }
        minimum: 2
        maximum: 4
        zones: [eu-1a, eu-1b]
        providerConfig:
          apiVersion: openstack.provider.extensions.gardener.cloud/v1alpha1
          kind: WorkerConfig
          serverGroup:
            policy: soft-antiaffinity # the CloudProfile does not offer this
      - name: cache
        machine:
          type: m1.large
          image: { name: gardenlinux, version: 1877.4.0 }
        minimum: 2
        maximum: 4
        zones: [eu-1a, eu-1b]
        providerConfig:
          apiVersion: openstack.provider.extensions.gardener.cloud/v1alpha1
          kind: WorkerConfig
          serverGroup:
            policy: affinity # one host cannot be in two zones
