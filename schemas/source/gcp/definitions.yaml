definitions:
  apiVersion: { type: string, const: gcp.provider.extensions.gardener.cloud/v1alpha1 }
