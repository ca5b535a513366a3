apiVersion: apps/v1
kind: Deployment
metadata:
  name: provider-admission
  namespace: provider-admission
spec:
  template:
    spec:
      containers:
        - name: webhook
          args:
            - serve
            - --host=0.0.0.0
            - --config=/etc/provider-admission/config/provider-admission.yaml
            - --drain=10
            - --cert-dir=/etc/provider-admission/tls
          volumeMounts:
            - name: tls
              mountPath: /etc/provider-admission/tls
              readOnly: true
      volumes:
        - name: tls
          secret: { secretName: provider-admission-serving }
