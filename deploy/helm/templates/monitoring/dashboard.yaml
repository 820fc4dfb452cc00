{{- if .Values.monitoring.dashboard.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "outflank.metadata" (list . "dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  outflank.json: {{ .Files.Get "files/dashboard.json" | fromJson | toJson | quote }}
{{- end }}
