# For linting CAPZ's published templates.
version: 1
exemptions:
  # The webhook of Cluster API v1.14.2 refuses it too: "variable with name subscriptionID cannot be found", and four more.
  - rules: [cluster-api/patch-definition]
    namespaces: [default]
    names: [class]
    reason: the patches of CAPZ's class for RKE2 read variables that it does not define
