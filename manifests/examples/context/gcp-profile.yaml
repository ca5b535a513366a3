# Every image is made up.
apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata:
  name: gcp
spec:
  type: gcp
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
    - { name: n2-standard-4, cpu: "4", gpu: "0", memory: 16Gi }
    - { name: n1-highmem-8, cpu: "8", gpu: "0", memory: 52Gi }
    - { name: t2a-standard-4, cpu: "4", gpu: "0", memory: 16Gi, architecture: arm64 }
  machineImages:
    - name: gardenlinux
      versions:
        - version: 1877.4.0
          classification: supported
          architectures: [amd64, arm64]
          cri: [{ name: containerd }]
          inPlaceUpdates: { supported: true }
        - { version: 1592.9.0, classification: deprecated, architectures: [amd64], cri: [{ name: containerd }] }
    - name: ubuntu
      versions:
        - { version: 24.4.0, architectures: [amd64], cri: [{ name: containerd }] }
  providerConfig:
    apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
    kind: CloudProfileConfig
    machineImages:
      - name: gardenlinux
        versions:
          - { version: 1877.4.0, image: projects/example-images/global/images/gardenlinux-1877-4 }
          - {
              version: 1877.4.0,
              image: projects/example-images/global/images/gardenlinux-1877-4-arm,
              architecture: arm64,
            }
          - { version: 1592.9.0, image: projects/example-images/global/images/gardenlinux-1592-9, architecture: amd64 }
      - name: ubuntu
        versions:
          - { version: 24.4.0, image: projects/example-images/global/images/ubuntu-24-4 }
