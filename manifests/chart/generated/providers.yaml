# Written by `npm run generate`; do not edit.
# A template reads this, and fills in the values.
optIn:
  - aws
  - gcp
  - calico
  - cilium
webhooks:
  shoots.mutate.provider-admission:
    - provider: openstack
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'openstack'
    - provider: azure
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'azure'
    - provider: aws
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'aws'
    - provider: gcp
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'gcp'
  cloudprofiles.mutate.provider-admission:
    - provider: openstack
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'openstack'
    - provider: azure
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'azure'
    - provider: aws
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'aws'
    - provider: gcp
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'gcp'
  namespacedcloudprofiles.mutate.provider-admission:
    - provider: openstack
      matchExpression:
        object.?metadata.?labels[?'provider.extensions.gardener.cloud/openstack'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('openstack.provider.extensions.gardener.cloud/')
    - provider: azure
      matchExpression: object.?metadata.?labels[?'provider.extensions.gardener.cloud/azure'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('azure.provider.extensions.gardener.cloud/')
    - provider: aws
      matchExpression: object.?metadata.?labels[?'provider.extensions.gardener.cloud/aws'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('aws.provider.extensions.gardener.cloud/')
    - provider: gcp
      matchExpression: object.?metadata.?labels[?'provider.extensions.gardener.cloud/gcp'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('gcp.provider.extensions.gardener.cloud/')
  azuremachines.mutate.provider-admission:
    - provider: capz
      matchExpression: "true"
  azuremachinetemplates.mutate.provider-admission:
    - provider: capz
      matchExpression: "true"
  azuremachinepools.mutate.provider-admission:
    - provider: capz
      matchExpression: "true"
  machinepools.mutate.provider-admission:
    - provider: capz
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.template) && type(object.spec.template)
        == map && has(object.spec.template.spec) && type(object.spec.template.spec) == map &&
        has(object.spec.template.spec.infrastructureRef) && type(object.spec.template.spec.infrastructureRef) == map &&
        has(object.spec.template.spec.infrastructureRef.kind) && type(object.spec.template.spec.infrastructureRef.kind)
        == string && object.spec.template.spec.infrastructureRef.kind == 'AzureMachinePool'
  shoots.validate.provider-admission:
    - provider: openstack
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'openstack'
    - provider: azure
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'azure'
    - provider: aws
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'aws'
    - provider: gcp
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.provider) && type(object.spec.provider)
        == map && has(object.spec.provider.type) && type(object.spec.provider.type) == string &&
        object.spec.provider.type == 'gcp'
    - provider: calico
      matchExpression: has(object.spec) && type(object.spec) == map && has(object.spec.networking) &&
        type(object.spec.networking) == map && has(object.spec.networking.type) && type(object.spec.networking.type) ==
        string && object.spec.networking.type == 'calico'
    - provider: cilium
      matchExpression: has(object.spec) && type(object.spec) == map && has(object.spec.networking) &&
        type(object.spec.networking) == map && has(object.spec.networking.type) && type(object.spec.networking.type) ==
        string && object.spec.networking.type == 'cilium'
  cloudprofiles.validate.provider-admission:
    - provider: openstack
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'openstack'
    - provider: azure
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'azure'
    - provider: aws
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'aws'
    - provider: gcp
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.type) && type(object.spec.type) ==
        string && object.spec.type == 'gcp'
  namespacedcloudprofiles.validate.provider-admission:
    - provider: openstack
      matchExpression:
        object.?metadata.?labels[?'provider.extensions.gardener.cloud/openstack'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('openstack.provider.extensions.gardener.cloud/')
    - provider: azure
      matchExpression: object.?metadata.?labels[?'provider.extensions.gardener.cloud/azure'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('azure.provider.extensions.gardener.cloud/')
    - provider: aws
      matchExpression: object.?metadata.?labels[?'provider.extensions.gardener.cloud/aws'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('aws.provider.extensions.gardener.cloud/')
    - provider: gcp
      matchExpression: object.?metadata.?labels[?'provider.extensions.gardener.cloud/gcp'].orValue('') == 'true' ||
        has(object.spec) && type(object.spec) == map && has(object.spec.providerConfig) &&
        type(object.spec.providerConfig) == map && has(object.spec.providerConfig.apiVersion) &&
        type(object.spec.providerConfig.apiVersion) == string &&
        object.spec.providerConfig.apiVersion.startsWith('gcp.provider.extensions.gardener.cloud/')
  azuremachines.validate.provider-admission:
    - provider: capz
      matchExpression: "true"
  azuremachinetemplates.validate.provider-admission:
    - provider: capz
      matchExpression: "true"
  azuremachinepools.validate.provider-admission:
    - provider: capz
      matchExpression: "true"
  machinepools.validate.provider-admission:
    - provider: capz
      matchExpression:
        has(object.spec) && type(object.spec) == map && has(object.spec.template) && type(object.spec.template)
        == map && has(object.spec.template.spec) && type(object.spec.template.spec) == map &&
        has(object.spec.template.spec.infrastructureRef) && type(object.spec.template.spec.infrastructureRef) == map &&
        has(object.spec.template.spec.infrastructureRef.kind) && type(object.spec.template.spec.infrastructureRef.kind)
        == string && object.spec.template.spec.infrastructureRef.kind == 'AzureMachinePool'
