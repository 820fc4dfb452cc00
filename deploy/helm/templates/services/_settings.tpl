{{/* The variables that all services share. */}}
{{- define "outflank.settings" -}}
{{- $components := include "outflank.components" . | fromYaml -}}
{{- $proxies := .Values.trustedProxies -}}
{{- if and (not $proxies) (or .Values.ingress.enabled .Values.httpRoute.enabled) -}}
{{- $proxies = list "10.0.0.0/8" "172.16.0.0/12" "192.168.0.0/16" "100.64.0.0/10" "fc00::/7" -}}
{{- end -}}
OUTFLANK_HOST: "::"
OUTFLANK_METRICS_HOST: "::"
OUTFLANK_METRICS_PORT: "9090"
{{- range $name, $_ := omit .Values.services "gateway" }}
OUTFLANK_{{ upper $name | replace "-" "_" }}_ADDRESS: dns:///{{ include "outflank.name" (list $ $name) }}:{{ (get $components $name).port }}
{{- end }}
OUTFLANK_REDIS_CLUSTER: {{ quote .Values.redis.external.cluster }}
OUTFLANK_NATS_REPLICAS: {{ include "outflank.isTriple" (list . "nats") | empty | ternary .Values.nats.external.replicas 3 | quote }}
OUTFLANK_LOG_LEVEL: {{ .Values.logLevel }}
{{- with include "outflank.publicUrl" . }}
OUTFLANK_PUBLIC_URL: {{ quote . }}
{{- end }}
{{- with $proxies }}
OUTFLANK_TRUSTED_PROXIES: {{ join "," . | quote }}
{{- end }}
{{- with .Values.exemptNetworks }}
OUTFLANK_EXEMPT_NETWORKS: {{ concat (list "127.0.0.0/8" "::1") . | join "," | quote }}
{{- end }}
{{- with .Values.tracing.endpoint }}
OUTFLANK_OTLP_ENDPOINT: {{ quote . }}
OUTFLANK_TRACE_SAMPLE_RATIO: {{ quote $.Values.tracing.sampleRatio }}
{{- end }}
{{- end }}

{{/* A site with a certificate is HTTPS, whatever its proxy says, and so has Secure cookies. */}}
{{- define "outflank.publicUrl" -}}
{{- $ingress := .Values.ingress -}}
{{- if .Values.publicUrl -}}
{{- .Values.publicUrl -}}
{{- else if and $ingress.enabled $ingress.tlsSecret (not (hasPrefix "*" $ingress.host)) -}}
https://{{ $ingress.host }}
{{- end -}}
{{- end }}
