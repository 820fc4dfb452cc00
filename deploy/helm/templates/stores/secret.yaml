{{- range $store, $_ := pick (include "outflank.components" . | fromYaml) "redis" "nats" }}
{{- $part := list $ $store }}
{{- if not (get $.Values $store).passwordSecret }}
{{- $installed := lookup "v1" "Secret" $.Release.Namespace (include "outflank.name" $part) }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
data:
  password: {{ dig "data" "password" (randAlphaNum 32 | b64enc) $installed | quote }}
{{- end }}
{{- end }}
