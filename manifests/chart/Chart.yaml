# Written by `npm run generate`; do not edit.
# The version is that of package.json.
apiVersion: v2
name: provider-admission
description: Admission webhook for the provider configs of Gardener and Cluster API Azure
version: 0.4.0
appVersion: 0.4.0
kubeVersion: ">=1.30.0-0"
