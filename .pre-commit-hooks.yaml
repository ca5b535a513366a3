- id: provider-admission
  name: provider-admission lint
  description: Give the admission webhook's verdict on Gardener and Cluster API Azure manifests.
  # A commit may touch YAML files that hold nothing of ours.
  entry: provider-admission lint --allow-empty
  language: node
  types: [yaml]
  # The files are related objects for each other, so one process must see them all.
  require_serial: true
