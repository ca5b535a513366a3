definitions:
  apiVersion: { type: string, const: aws.provider.extensions.gardener.cloud/v1alpha1 }
