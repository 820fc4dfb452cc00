{{- include "outflank.completeValues" . }}
{{- range $name, $_ := .Values.services }}
{{- $part := list $ $name }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  {{- /* Rounded up, so a lone replica never blocks a node's drain. */}}
  maxUnavailable: 25%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "outflank.selector" $part | nindent 6 }}
{{- end }}
