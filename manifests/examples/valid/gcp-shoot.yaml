apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: on-gcp
  namespace: garden-dev
spec:
  cloudProfile: { kind: CloudProfile, name: gcp }
  credentialsBindingName: gcp-dev
  region: europe-west1
  kubernetes:
    version: 1.34.2
  networking:
    type: calico
    ipFamilies: [IPv4]
    nodes: 10.180.0.0/16
    pods: 100.96.0.0/11
    services: 100.64.0.0/13
    providerConfig:
      apiVersion: calico.networking.extensions.gardener.cloud/v1alpha1
      kind: NetworkConfig
      overlay: { enabled: false }
  provider:
    type: gcp
    infrastructureConfig:
      apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
      kind: InfrastructureConfig
      networks:
        workers: 10.180.0.0/19
    controlPlaneConfig:
      apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
      kind: ControlPlaneConfig
      zone: europe-west1-b
    workers:
      - name: system
        minimum: 2
        maximum: 6
        machine:
          type: n2-standard-4
          architecture: amd64
          image: { name: gardenlinux, version: 1877.4.0 }
        volume: { type: pd-balanced, size: 50Gi }
        zones: [europe-west1-b, europe-west1-c]
      - name: data
        minimum: 2
        maximum: 6
        machine:
          type: n1-highmem-8
          architecture: amd64
          image: { name: gardenlinux, version: 1877.4.0 }
        volume: { type: pd-balanced, size: 50Gi }
        zones: [europe-west1-b]
        dataVolumes:
          - { name: store, type: pd-ssd, size: 200Gi }
        providerConfig:
          apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
          kind: WorkerConfig
          minCpuPlatform: Intel Skylake
