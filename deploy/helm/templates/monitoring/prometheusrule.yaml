{{- if .Values.monitoring.alerts.enabled }}
{{- $job := printf "{job=%q" (include "outflank.job" .) }}
{{- $cronJob := printf "namespace=%q, cronjob=%q" .Release.Namespace (include "outflank.name" (list . "backup")) }}
{{- $rules := .Files.Get "files/alerts.yaml" | replace "{job=\"outflank\"" $job | replace `namespace="outflank", cronjob="outflank-backup"` $cronJob | fromYaml }}
{{- range $rules.groups }}
{{- range .rules }}
{{- /* Alertmanager routes by it, and the queries aggregate it away. */}}
{{- $_ := set .labels "namespace" $.Release.Namespace }}
{{- end }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "outflank.monitoringMetadata" (list . "alerts") | nindent 2 }}
spec:
  {{- toYaml $rules | nindent 2 }}
{{- end }}
