{{- range $store := list "redis" "nats" }}
{{- $part := list $ $store }}
{{- if include "outflank.isTriple" $part }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "outflank.selector" $part | nindent 6 }}
{{- end }}
{{- end }}
