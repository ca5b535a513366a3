apiVersion: apps/v1
kind: Deployment
metadata:
  name: provider-admission
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: provider-admission
  template:
    metadata:
      labels:
        app.kubernetes.io/name: provider-admission
    spec:
      serviceAccountName: provider-admission
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: provider-admission
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: provider-admission
      containers:
        - name: webhook
          image: provider-admission
          imagePullPolicy: IfNotPresent
          args:
            - serve
            - --host=0.0.0.0
            - --config=/etc/provider-admission/config/provider-admission.yaml
            - --drain=10
            - --cert-secret=$(POD_NAMESPACE)/provider-admission-tls
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef: { fieldPath: metadata.namespace }
          ports:
            - name: https
              containerPort: 9443
          startupProbe:
            httpGet: { scheme: HTTPS, port: https, path: /healthz }
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet: { scheme: HTTPS, port: https, path: /readyz }
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: { scheme: HTTPS, port: https, path: /healthz }
            timeoutSeconds: 5
          # No CPU limit: a throttled webhook slows every write.
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - name: config
              mountPath: /etc/provider-admission/config
              readOnly: true
      volumes:
        - name: config
          configMap: { name: provider-admission-config }
