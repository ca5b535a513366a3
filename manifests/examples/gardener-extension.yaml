# Installs the chart in a Gardener landscape, with no write right. Apply it to the runtime cluster; see docs/chart.md.
apiVersion: operator.gardener.cloud/v1alpha1
kind: Extension
metadata:
  name: provider-admission
spec:
  deployment:
    resources:
      # Your Secret in the namespace garden, with tls.crt, tls.key and ca.
      - name: tls
        resourceRef: { apiVersion: v1, kind: Secret, name: provider-admission-serving }
    admission:
      runtimeCluster:
        helm:
          ociRepository: { ref: "registry.example.com/charts/provider-admission:0.2.0" }
      virtualCluster:
        helm:
          ociRepository: { ref: "registry.example.com/charts/provider-admission:0.2.0" }
      values:
        image:
          repository: registry.example.com/provider-admission
        enableProviders: [aws, gcp, calico, cilium]
        # Remove both when the warnings have stopped.
        mode: warn
        failurePolicy: Ignore
        certificate:
          source: supplied
          secretName: provider-admission-serving
          ca: "{{ .resources.tls.data.ca }}"
