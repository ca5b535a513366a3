{{- $part := include "provider-admission.part" . }}
{{- if ne $part "runtime" }}
{{- $providers := .Files.Get "generated/providers.yaml" | fromYaml }}
{{- range $route := list "mutate" "validate" }}
{{- $configuration := $.Files.Get (printf "generated/%s.yaml" $route) | fromYaml }}

{{- range $webhook := $configuration.webhooks }}
{{- $expressions := list }}
{{- range get $providers.webhooks $webhook.name }}
{{- if or (has .provider ($.Values.enableProviders | default list)) (not (has .provider $providers.optIn)) }}
{{- $expressions = append $expressions (printf "(%s)" .matchExpression) }}
{{- end }}
{{- end }}
{{- /* The same text as --register-url writes: the pods compare the two. */}}
{{- $format := eq $route "validate" | ternary "[object, oldObject].exists(object, object != null && (%s))" "%s" }}
{{- range $webhook.matchConditions }}
{{- if eq .name "our-providers" }}{{ $_ := set . "expression" (printf $format (join " || " $expressions)) }}{{ end }}
{{- end }}
{{- end }}

{{- if and $.Values.plugins (eq $route "validate") }}
{{- /* A plugin's webhook takes objects of any provider, and replaces ours of the same name. */}}
{{- $byKind := $.Files.Get "generated/plugin-webhooks.yaml" | fromYaml }}
{{- $byName := dict }}
{{- range $configuration.webhooks }}{{ $_ := set $byName .name . }}{{ end }}
{{- range $.Values.pluginKinds | default (keys $byKind) }}
{{- range get $byKind . }}{{ $_ := set $byName .name . }}{{ end }}
{{- end }}
{{- $sorted := list }}
{{- range $byName }}{{ $sorted = append $sorted . }}{{ end }}
{{- $_ := set $configuration "webhooks" $sorted }}
{{- end }}

{{- $client := dict "service" (dict "namespace" $.Release.Namespace "name" "provider-admission" "path" (print "/" $route)) }}
{{- if eq $part "virtual" }}
{{- /* The Service does not exist in the virtual cluster. */}}
{{- $client = dict "url" (printf "https://%s/%s" (include "provider-admission.host" $) $route) }}
{{- end }}
{{- if $.Values.certificate.ca }}
{{- $_ := set $client "caBundle" (b64enc $.Values.certificate.ca) }}
{{- else if eq $.Values.certificate.source "cert-manager" }}
{{- $certificate := printf "%s/provider-admission" $.Release.Namespace }}
{{- $_ := set $configuration.metadata "annotations" (dict "cert-manager.io/inject-ca-from" $certificate) }}
{{- end }}

{{- range $webhook := $configuration.webhooks }}
{{- $_ := set $webhook "clientConfig" $client }}
{{- range $field, $value := pick $.Values "failurePolicy" "timeoutSeconds" "namespaceSelector" "objectSelector" }}
{{- if $value }}{{ $_ := set $webhook $field $value }}{{ end }}
{{- end }}
{{- end }}
---
{{ toYaml $configuration }}
{{- end }}
{{- end }}
