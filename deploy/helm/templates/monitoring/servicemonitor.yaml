{{- if .Values.monitoring.serviceMonitor.enabled }}
{{- include "outflank.completeValues" . }}
{{- range $name, $_ := .Values.services }}
{{- $part := list $ $name }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "outflank.monitoringMetadata" $part | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "outflank.selector" $part | nindent 6 }}
  endpoints:
    - port: metrics
      interval: {{ $.Values.monitoring.serviceMonitor.interval }}
      relabelings:
        - { action: replace, targetLabel: job, replacement: {{ include "outflank.job" $ | quote }} }
        - { action: replace, targetLabel: component, replacement: {{ $name }} }
{{- end }}
{{- end }}
