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
  {{- if and (eq $store "redis") (include "outflank.isTriple" $part) }}
  redis-node.sh: |
    {{- $.Files.Get "files/redis-node.sh" | nindent 4 }}
  {{- end }}
  {{- if eq $store "postgres" }}
  {{- include "outflank.postgres.files" $ | nindent 2 }}
  {{- end }}
{{- end }}
