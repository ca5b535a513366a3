# docs/chart.md explains each value. A key that is not listed there is refused.

image:
  # No image is published: build the Dockerfile, and push it to your registry.
  repository: provider-admission
  # Empty means the chart's appVersion.
  tag: ""
  # Wins over the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# warn or enforce. If it is not set, the config file decides, whose default is enforce.
mode: null
# The config file, as a map or as text: --set-file config=provider-admission.yaml
config: null
# Any of aws, gcp, calico and cilium. Until one is listed, it refuses and defaults nothing.
enableProviders: []
# Your own rules, by a name of your choice: --set-file plugins.production=production-pools.mjs
plugins: {}
# The kinds that their rules name. Empty means every kind that a rule can name.
pluginKinds: []
# What their rules list in `finds`, as { apiGroups, resources }. The webhook may then list and watch these.
pluginFinds: []
# debug, info, warn, error or silent. If it is not set, info.
logLevel: null

failurePolicy: Fail
timeoutSeconds: 5
namespaceSelector: {}
objectSelector: {}

certificate:
  # self-managed, cert-manager or supplied.
  source: self-managed
  # supplied: your Secret with tls.crt and tls.key, in the pods' namespace.
  secretName: ""
  # supplied, or cert-manager with issuerRef: the CA as PEM, which becomes the caBundle.
  ca: ""
  # cert-manager: your own issuer. If it is not set, the chart makes a CA.
  issuerRef: null
# A CA as PEM. With it, reviews need a client certificate from that CA.
clientCa: ""

replicas: 2
# No CPU limit: a throttled webhook slows every write.
resources:
  requests: { cpu: 100m, memory: 256Mi }
  limits: { memory: 512Mi }
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
# Empty means a spread over nodes and zones, where possible.
topologySpreadConstraints: []
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile: { type: RuntimeDefault }
podLabels: {}
podAnnotations: {}
env: []

networkPolicy:
  enabled: false
  # The API server and Prometheus, as NetworkPolicy peers. Empty means any address.
  from: []
  # The API server, as NetworkPolicy peers. Empty means any address.
  apiServer: []
  apiServerPorts: [443, 6443]

serviceMonitor:
  enabled: false
  labels: {}
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}
dashboard:
  enabled: false
  labels: { grafana_dashboard: "1" }

# Set by Gardener's operator.
gardener: {}
