{{- $part := include "provider-admission.part" . }}
{{- if ne $part "virtual" }}
{{- $isSelfManaged := eq .Values.certificate.source "self-managed" }}
{{- $labels := dict }}
{{- $podLabels := include "provider-admission.label" . | fromYaml }}
{{- if eq $part "runtime" }}
{{- $_ := set $labels "high-availability-config.resources.gardener.cloud/type" "server" }}
{{- $_ := set $podLabels "networking.gardener.cloud/to-dns" "allowed" }}
{{- $_ := set $podLabels "networking.gardener.cloud/to-runtime-apiserver" "allowed" }}
{{- $_ := set $podLabels "networking.resources.gardener.cloud/to-virtual-garden-kube-apiserver-tcp-443" "allowed" }}
{{- end }}
{{- $checksum := dict "checksum/config" (list (include "provider-admission.configFiles" .) .Values.plugins | toJson | sha256sum) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "provider-admission.metadata" (dict "root" . "name" "provider-admission" "labels" $labels) | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "provider-admission.label" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge $podLabels .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- merge $checksum .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      serviceAccountName: provider-admission
      {{- if and (eq $part "runtime") (not $isSelfManaged) }}
      # The pod needs nothing from the runtime cluster.
      automountServiceAccountToken: false
      {{- end }}
      terminationGracePeriodSeconds: 30
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- with dig "runtimeCluster" "priorityClassName" .Values.priorityClassName .Values.gardener }}
      priorityClassName: {{ quote . }}
      {{- end }}
      {{- range $field, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
      {{- with $value }}
      {{ $field }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      topologySpreadConstraints:
        {{- with .Values.topologySpreadConstraints }}
        {{- toYaml . | nindent 8 }}
        {{- else }}
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "provider-admission.label" $ | nindent 14 }}
        {{- end }}
        {{- end }}
      containers:
        - name: webhook
          {{- with .Values.image }}
          {{- $version := .digest | empty | ternary (print ":" (.tag | default $.Chart.AppVersion)) (print "@" .digest) }}
          image: {{ print .repository $version | quote }}
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          args:
            - serve
            - --host=0.0.0.0
            - --config=/etc/provider-admission/config/provider-admission.yaml
            - --drain=10
            {{- if $isSelfManaged }}
            - --cert-secret=$(POD_NAMESPACE)/{{ include "provider-admission.certificateSecret" . }}
            {{- else }}
            - --cert-dir=/etc/provider-admission/tls
            {{- end }}
            {{- if eq $part "runtime" }}
            # Gardener adds this variable and its volume, and follows the rotation of the garden's CA.
            - --kubeconfig=$(GARDEN_KUBECONFIG)
            {{- end }}
            {{- with .Values.mode }}
            - --mode={{ . }}
            {{- end }}
            {{- with .Values.enableProviders }}
            - --enable-providers={{ join "," . }}
            {{- end }}
            {{- range $name, $_ := .Values.plugins }}
            - --plugin=/app/plugins/{{ $name }}.mjs
            {{- end }}
            {{- if .Values.clientCa }}
            - --client-ca=/etc/provider-admission/config/client-ca.crt
            {{- end }}
            {{- with .Values.logLevel }}
            - --log-level={{ . }}
            {{- end }}
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef: { fieldPath: metadata.namespace }
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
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
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            {{- if not $isSelfManaged }}
            - name: tls
              mountPath: /etc/provider-admission/tls
              readOnly: true
            {{- end }}
            - name: config
              mountPath: /etc/provider-admission/config
              readOnly: true
            {{- if .Values.plugins }}
            # Inside the package, so that a plugin can import "provider-admission".
            - name: plugins
              mountPath: /app/plugins
              readOnly: true
            {{- end }}
      volumes:
        {{- if not $isSelfManaged }}
        - name: tls
          secret: { secretName: {{ include "provider-admission.certificateSecret" . | quote }} }
        {{- end }}
        - name: config
          configMap: { name: provider-admission-config }
        {{- if .Values.plugins }}
        - name: plugins
          configMap: { name: provider-admission-plugins }
        {{- end }}
{{- end }}
