{{- include "outflank.completeValues" . }}
{{- with .Values.pages.texts }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "outflank.metadata" (list $ "pages") | nindent 2 }}
data:
  {{- range $name, $text := . }}
  {{ $name }}.md: {{ quote $text }}
  {{- end }}
{{- end }}
