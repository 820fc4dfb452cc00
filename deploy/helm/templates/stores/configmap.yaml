{{- range $store, $_ := pick (include "outflank.components" . | fromYaml) "redis" "nats" }}
{{- $part := list $ $store }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
data:
  {{ $store }}.conf: |
    {{- include (print "outflank.config." $store) $ | nindent 4 }}
{{- end }}
