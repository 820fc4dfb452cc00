{{- range $store, $_ := include "outflank.stores" . | fromYaml }}
{{- $part := list $ $store }}
{{- if not (get $.Values $store).passwordSecret }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
{{- with include "outflank.password" $part }}
data:
  password: {{ quote . }}
{{- end }}
{{- end }}
{{- end }}
