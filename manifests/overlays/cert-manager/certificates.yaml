# A long-lived CA signs a short-lived certificate, so that a renewal leaves the caBundle as it is.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: provider-admission-self-signed
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: provider-admission-ca
spec:
  isCA: true
  commonName: provider-admission CA
  secretName: provider-admission-ca
  duration: 87600h
  # The renewed CA keeps its key, so certificates from before and after verify against either.
  privateKey: { algorithm: ECDSA, rotationPolicy: Never }
  issuerRef: { name: provider-admission-self-signed }
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: provider-admission
spec:
  ca: { secretName: provider-admission-ca }
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: provider-admission
spec:
  dnsNames: [provider-admission.provider-admission.svc]
  secretName: provider-admission-serving
  privateKey: { algorithm: ECDSA, rotationPolicy: Always }
  issuerRef: { name: provider-admission }
