{{- range $store, $_ := include "outflank.stores" . | fromYaml }}
{{- $part := list $ $store }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
data:
  {{ $store }}.conf: |
    {{- include (print "outflank.config." $store) $ | nindent 4 }}
  {{- if eq $store "postgres" }}
  {{- include "outflank.postgres.files" $ | nindent 2 }}
  {{- end }}
{{- end }}
