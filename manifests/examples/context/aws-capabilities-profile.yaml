apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata:
  name: aws-capabilities
spec:
  type: aws
  machineCapabilities:
    - { name: architecture, values: [amd64, arm64] }
    - { name: bootMode, values: [uefi, bios] }
  kubernetes:
    versions:
      - { version: 1.35.1, classification: supported }
      - { version: 1.34.2, classification: supported }
      - { version: 1.33.4, classification: supported }
  regions:
    - name: eu-west-1
      zones: [{ name: eu-west-1a }, { name: eu-west-1b }, { name: eu-west-1c }]
    - name: us-east-2
      zones: [{ name: us-east-2a }, { name: us-east-2b }]
  volumeTypes:
    - { name: gp3, class: standard }
    - { name: gp2, class: standard }
    - { name: io1, class: premium }
    - { name: io2, class: premium }
  machineTypes:
    - { name: m6i.large, cpu: "2", gpu: "0", memory: 8Gi, capabilities: { architecture: [amd64] } }
    - { name: m7g.large, cpu: "2", gpu: "0", memory: 8Gi, capabilities: { architecture: [arm64], bootMode: [uefi] } }
  machineImages:
    - name: gardenlinux
      versions:
        - version: 1877.4.0
          cri: [{ name: containerd }]
          capabilityFlavors:
            - { architecture: [amd64], bootMode: [uefi] }
            - { architecture: [arm64], bootMode: [uefi] }
        - version: 1592.9.0
          cri: [{ name: containerd }]
          capabilityFlavors: [{ architecture: [amd64] }]
  providerConfig:
    apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
    kind: CloudProfileConfig
    machineImages:
      - name: gardenlinux
        versions:
          - version: 1877.4.0
            capabilityFlavors:
              - capabilities: { architecture: [amd64], bootMode: [uefi] }
                regions: [{ name: eu-west-1, ami: ami-0a000000000000001 }]
              - capabilities: { architecture: [arm64], bootMode: [uefi] }
                regions: [{ name: eu-west-1, ami: ami-0a000000000000002 }]
          - version: 1592.9.0
            regions: [{ name: eu-west-1, ami: ami-0a000000000000004 }]
