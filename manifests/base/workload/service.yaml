apiVersion: v1
kind: Service
metadata:
  name: provider-admission
  namespace: provider-admission
spec:
  selector:
    app.kubernetes.io/name: provider-admission
  ports:
    - name: https
      port: 443
      targetPort: https
