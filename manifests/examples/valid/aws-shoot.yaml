apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: on-aws
  namespace: garden-dev
spec:
  cloudProfile: { kind: CloudProfile, name: aws }
  credentialsBindingName: aws-dev
  region: eu-west-1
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
    type: aws
    infrastructureConfig:
      apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
      kind: InfrastructureConfig
      networks:
        vpc: { cidr: 10.180.0.0/16 }
        zones:
          - { name: eu-west-1a, workers: 10.180.0.0/19, public: 10.180.32.0/20, internal: 10.180.48.0/20 }
          - { name: eu-west-1b, workers: 10.180.64.0/19, public: 10.180.96.0/20, internal: 10.180.112.0/20 }
    controlPlaneConfig:
      apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
      kind: ControlPlaneConfig
    workers:
      - name: system
        minimum: 2
        maximum: 6
        machine:
          type: m6i.large
          architecture: amd64
          image: { name: gardenlinux, version: 1877.4.0 }
        volume: { type: gp3, size: 50Gi }
        zones: [eu-west-1a, eu-west-1b]
      - name: data
        minimum: 2
        maximum: 6
        machine:
          type: r6i.2xlarge
          architecture: amd64
          image: { name: gardenlinux, version: 1877.4.0 }
        volume: { type: gp3, size: 50Gi }
        zones: [eu-west-1a]
        dataVolumes:
          - { name: store, type: gp3, size: 200Gi }
        providerConfig:
          apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
          kind: WorkerConfig
          instanceMetadataOptions: { httpTokens: required, httpPutResponseHopLimit: 2 }
