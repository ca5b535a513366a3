apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata:
  name: gcp-capabilities
spec:
  type: gcp
  machineCapabilities:
    - { name: architecture, values: [amd64, arm64] }
    - { name: bootMode, values: [uefi, bios] }
  kubernetes:
    versions:
      - { version: 1.35.1, classification: supported }
      - { version: 1.34.2, classification: supported }
      - { version: 1.33.4, classification: supported }
  regions:
    - name: europe-west1
      zones: [{ name: europe-west1-b }, { name: europe-west1-c }, { name: europe-west1-d }]
    - name: us-central1
      zones: [{ name: us-central1-a }, { name: us-central1-b }]
  volumeTypes:
    - { name: pd-balanced, class: premium }
    - { name: pd-ssd, class: premium }
    - { name: pd-extreme, class: premium }
    - { name: hyperdisk-balanced, class: premium }
    - { name: hyperdisk-throughput, class: premium }
    - { name: SCRATCH, class: premium }
  machineTypes:
    - { name: n2-standard-4, cpu: "4", gpu: "0", memory: 16Gi, capabilities: { architecture: [amd64] } }
    - {
        name: t2a-standard-4,
        cpu: "4",
        gpu: "0",
        memory: 16Gi,
        capabilities: { architecture: [arm64], bootMode: [uefi] },
      }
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
    apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
    kind: CloudProfileConfig
    machineImages:
      - name: gardenlinux
        versions:
          - version: 1877.4.0
            capabilityFlavors:
              - capabilities: { architecture: [amd64], bootMode: [uefi] }
                image: projects/example-images/global/images/gardenlinux-1877-4
              - capabilities: { architecture: [arm64], bootMode: [uefi] }
                image: projects/example-images/global/images/gardenlinux-1877-4-arm
          - { version: 1592.9.0, image: projects/example-images/global/images/gardenlinux-1592-9 }
