{{- range $store, $_ := include "outflank.stores" . | fromYaml }}
{{- $part := list $ $store }}
{{- if not (get $.Values $store).passwordSecret }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
data:
  password: {{ include "outflank.password" $part | quote }}
{{- end }}
{{- end }}
