# Its templates are in context/class-templates.yaml.
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: { name: standard, namespace: fleet }
spec:
  infrastructure:
    templateRef: { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureClusterTemplate, name: standard-1 }
  controlPlane:
    templateRef:
      { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: control-1 }
    machineInfrastructure:
      templateRef: { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate, name: control-1 }
  workers:
    machineDeployments:
      - class: general
        failureDomain: "1"
        bootstrap:
          templateRef: { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: general-1 }
        infrastructure:
          templateRef:
            { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate, name: general-1 }
      - class: gpu
        bootstrap:
          templateRef: { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: gpu-1 }
        infrastructure:
          templateRef: { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate, name: gpu-1 }
  variables:
    - name: costCentre
      required: true
      schema:
        openAPIV3Schema: { type: string, pattern: "^[0-9]{4}$" }
    - name: controlPlaneSize
      required: false
      schema:
        openAPIV3Schema: { type: string, default: Standard_D4s_v5 }
    - name: workerSize
      required: true
      schema:
        openAPIV3Schema: { type: string, enum: [Standard_D4s_v5, Standard_D8s_v5, Standard_D16s_v5] }
    - name: kubelet
      required: false
      schema:
        openAPIV3Schema:
          type: object
          default: {}
          properties:
            maxPods: { type: integer, minimum: 10, maximum: 250, default: 110 }
            nodeLabels: { type: object, additionalProperties: { type: string } }
    - name: auditLog
      required: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            enabled: { type: boolean, default: false }
            days: { type: integer, default: 14 }
    - name: timeServers
      required: false
      schema:
        openAPIV3Schema: { type: array, items: { type: string } }
    - name: owner
      required: false
      schema:
        openAPIV3Schema: { type: string }
  patches:
    - name: tags
      definitions:
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
            kind: AzureClusterTemplate
            matchResources: { infrastructureCluster: true }
          jsonPatches:
            - op: add
              path: /spec/template/spec/additionalTags
              valueFrom:
                template: |
                  costCentre: {{ .costCentre | quote }}
                  owner: {{ .owner | default "platform" }}
    - name: sizes
      definitions:
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
            kind: AzureMachineTemplate
            matchResources: { controlPlane: true }
          jsonPatches:
            - { op: replace, path: /spec/template/spec/vmSize, valueFrom: { variable: controlPlaneSize } }
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
            kind: AzureMachineTemplate
            matchResources: { machineDeploymentClass: { names: [general] } }
          jsonPatches:
            - { op: replace, path: /spec/template/spec/vmSize, valueFrom: { variable: workerSize } }
    - name: kubelet
      definitions:
        - selector:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: KubeadmConfigTemplate
            matchResources: { machineDeploymentClass: { names: ["*"] } }
          jsonPatches:
            - op: add
              path: /spec/template/spec/joinConfiguration/nodeRegistration/kubeletExtraArgs/-
              valueFrom:
                template: '{ name: max-pods, value: "{{ .kubelet.maxPods }}" }'
            - op: add
              path: /spec/template/spec/joinConfiguration/nodeRegistration/kubeletExtraArgs/-
              valueFrom:
                template: |
                  name: node-labels
                  value: pool={{ .builtin.machineDeployment.topologyName }}
                  {{- range $key, $value := .kubelet.nodeLabels }},{{ $key }}={{ lower $value }}{{ end }}
    - name: audit-log
      enabledIf: "{{ if and .auditLog .auditLog.enabled }}true{{ end }}"
      definitions:
        - selector:
            apiVersion: controlplane.cluster.x-k8s.io/v1beta2
            kind: KubeadmControlPlaneTemplate
            matchResources: { controlPlane: true }
          jsonPatches:
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/-
              valueFrom:
                template: '{ name: audit-log-maxage, value: "{{ .auditLog.days }}" }'
    - name: time
      enabledIf: "{{ not (empty .timeServers) }}"
      definitions:
        - selector:
            apiVersion: controlplane.cluster.x-k8s.io/v1beta2
            kind: KubeadmControlPlaneTemplate
            matchResources: { controlPlane: true }
          jsonPatches:
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/ntp
              valueFrom:
                template: "{ enabled: true, servers: {{ toJson .timeServers }} }"
        - selector:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: KubeadmConfigTemplate
            matchResources: { machineDeploymentClass: { names: [general, gpu] } }
          jsonPatches:
            - op: add
              path: /spec/template/spec/ntp
              valueFrom:
                template: "{ enabled: true, servers: {{ toJson .timeServers }} }"
    - name: no-proxy
      definitions:
        - selector:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
            kind: KubeadmConfigTemplate
            matchResources: { machineDeploymentClass: { names: [general] } }
          jsonPatches:
            - op: add
              path: /spec/template/spec/preKubeadmCommands/-
              valueFrom:
                template: echo NO_PROXY={{ join "," .builtin.cluster.network.pods }} >> /etc/environment
