# Written by `npm run generate`; do not edit.
# Enables these providers: the webhook is registered for their objects, and refuses and defaults them.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: Deployment
      name: provider-admission
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --enable-providers=aws,gcp,calico,cilium
  - target:
      kind: MutatingWebhookConfiguration
      name: provider-admission
    patch: >
      - op: test
        path: /webhooks/0/name
        value: shoots.mutate.provider-admission
      - op: test
        path: /webhooks/0/matchConditions/1/name
        value: our-providers
      - op: replace
        path: /webhooks/0/matchConditions/1/expression
        value: (has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider) == map
          && has(object.spec.provider.type) && type(object.spec.provider.type) == string && object.spec.provider.type ==
          'openstack') || (has(object.spec) && type(object.spec) == map && has(object.spec.provider) &&
          type(object.spec.provider) == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
          object.spec.provider.type == 'azure') || (has(object.spec) && type(object.spec) == map && has(object.spec.provider)
          && type(object.spec.provider) == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string
          && object.spec.provider.type == 'aws') || (has(object.spec) && type(object.spec) == map && has(object.spec.provider)
          && type(object.spec.provider) == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string
          && object.spec.provider.type == 'gcp')
      - op: test
        path: /webhooks/1/name
        value: cloudprofiles.mutate.provider-admission
      - op: test
        path: /webhooks/1/matchConditions/1/name
        value: our-providers
      - op: replace
        path: /webhooks/1/matchConditions/1/expression
        value: (has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) == string &&
          object.spec.type == 'openstack') || (has(object.spec) && type(object.spec) == map && has(object.spec.type) &&
          type(object.spec.type) == string && object.spec.type == 'azure') || (has(object.spec) && type(object.spec) == map &&
          has(object.spec.type) && type(object.spec.type) == string && object.spec.type == 'aws') || (has(object.spec) &&
          type(object.spec) == map && has(object.spec.type) && type(object.spec.type) == string && object.spec.type == 'gcp')
      - op: test
        path: /webhooks/2/name
        value: namespacedcloudprofiles.mutate.provider-admission
      - op: test
        path: /webhooks/2/matchConditions/1/name
        value: our-providers
      - op: replace
        path: /webhooks/2/matchConditions/1/expression
        value: (object.?metadata.?labels[?'provider.extensions.gardener.cloud/openstack'].orValue('') == 'true' ||
          has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig)
          == map && has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('openstack.provider.extensions.gardener.cloud/')) ||
          (object.?metadata.?labels[?'provider.extensions.gardener.cloud/azure'].orValue('') == 'true' || has(object.spec) &&
          type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig) == map &&
          has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('azure.provider.extensions.gardener.cloud/')) ||
          (object.?metadata.?labels[?'provider.extensions.gardener.cloud/aws'].orValue('') == 'true' || has(object.spec) &&
          type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig) == map &&
          has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('aws.provider.extensions.gardener.cloud/')) ||
          (object.?metadata.?labels[?'provider.extensions.gardener.cloud/gcp'].orValue('') == 'true' || has(object.spec) &&
          type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig) == map &&
          has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('gcp.provider.extensions.gardener.cloud/'))
  - target:
      kind: ValidatingWebhookConfiguration
      name: provider-admission
    patch: >
      - op: test
        path: /webhooks/0/name
        value: shoots.validate.provider-admission
      - op: test
        path: /webhooks/0/matchConditions/1/name
        value: our-providers
      - op: replace
        path: /webhooks/0/matchConditions/1/expression
        value: "[object, oldObject].exists(object, object != null && ((has(object.spec) && type(object.spec) == map &&
          has(object.spec.provider) && type(object.spec.provider) == map && has(object.spec.provider.type) &&
          type(object.spec.provider.type) == string && object.spec.provider.type == 'openstack') || (has(object.spec) &&
          type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider) == map &&
          has(object.spec.provider.type) && type(object.spec.provider.type) == string && object.spec.provider.type == 'azure')
          || (has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider) == map
          && has(object.spec.provider.type) && type(object.spec.provider.type) == string && object.spec.provider.type ==
          'aws') || (has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
          == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string && object.spec.provider.type
          == 'gcp') || (has(object.spec) && type(object.spec) == map && has(object.spec.networking) &&
          type(object.spec.networking) == map && has(object.spec.networking.type) && type(object.spec.networking.type) ==
          string && object.spec.networking.type == 'calico') || (has(object.spec) && type(object.spec) == map &&
          has(object.spec.networking) && type(object.spec.networking) == map && has(object.spec.networking.type) &&
          type(object.spec.networking.type) == string && object.spec.networking.type == 'cilium')))"
      - op: test
        path: /webhooks/1/name
        value: cloudprofiles.validate.provider-admission
      - op: test
        path: /webhooks/1/matchConditions/1/name
        value: our-providers
      - op: replace
        path: /webhooks/1/matchConditions/1/expression
        value: "[object, oldObject].exists(object, object != null && ((has(object.spec) && type(object.spec) == map &&
          has(object.spec.type) && type(object.spec.type) == string && object.spec.type == 'openstack') || (has(object.spec)
          && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) == string && object.spec.type ==
          'azure') || (has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
          string && object.spec.type == 'aws') || (has(object.spec) && type(object.spec) == map && has(object.spec.type) &&
          type(object.spec.type) == string && object.spec.type == 'gcp')))"
      - op: test
        path: /webhooks/2/name
        value: namespacedcloudprofiles.validate.provider-admission
      - op: test
        path: /webhooks/2/matchConditions/1/name
        value: our-providers
      - op: replace
        path: /webhooks/2/matchConditions/1/expression
        value: "[object, oldObject].exists(object, object != null &&
          ((object.?metadata.?labels[?'provider.extensions.gardener.cloud/openstack'].orValue('') == 'true' ||
          has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig)
          == map && has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('openstack.provider.extensions.gardener.cloud/')) ||
          (object.?metadata.?labels[?'provider.extensions.gardener.cloud/azure'].orValue('') == 'true' || has(object.spec) &&
          type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig) == map &&
          has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('azure.provider.extensions.gardener.cloud/')) ||
          (object.?metadata.?labels[?'provider.extensions.gardener.cloud/aws'].orValue('') == 'true' || has(object.spec) &&
          type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig) == map &&
          has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('aws.provider.extensions.gardener.cloud/')) ||
          (object.?metadata.?labels[?'provider.extensions.gardener.cloud/gcp'].orValue('') == 'true' || has(object.spec) &&
          type(object.spec) == map && has(object.spec.providerConfig) && type(object.spec.providerConfig) == map &&
          has(object.spec.providerConfig.apiVersion) && type(object.spec.providerConfig.apiVersion) == string &&
          object.spec.providerConfig.apiVersion.startsWith('gcp.provider.extensions.gardener.cloud/'))))"
