{{- /* Not headless: the address outlives the pod, so no DNS cache prolongs a restart. */}}
{{- range $store, $component := include "outflank.stores" . | fromYaml }}
{{- $part := list $ $store }}
{{- $isTriple := include "outflank.isTriple" $part }}
{{- $isWatched := and $isTriple (eq $store "redis") }}
{{- $names := list (include "outflank.name" $part) }}
{{- if $isWatched }}
{{- $names = include "outflank.nodes" $part | fromYamlArray }}
{{- else if $isTriple }}
{{- $names = append $names (include "outflank.setName" $part) }}
{{- end }}
{{- range $place, $name := $names }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "outflank.metadataNamed" (list $name $part) | nindent 2 }}
spec:
  {{- if and $place (not $isWatched) }}
  {{- /* The nodes of NATS find each other by name, and so does KEDA. */}}
  clusterIP: None
  {{- end }}
  {{- if or $place $isWatched }}
  publishNotReadyAddresses: true
  {{- end }}
  selector:
    {{- include "outflank.selector" $part | nindent 4 }}
    {{- if $isWatched }}
    statefulset.kubernetes.io/pod-name: {{ include "outflank.name" $part }}-{{ $place }}
    {{- end }}
  ports:
    - { name: {{ $store }}, port: {{ $component.port }} }
    {{- if eq $store "nats" }}
    - { name: monitor, port: 8222 }
    {{- end }}
    {{- if $isWatched }}
    - { name: sentinel, port: 26379 }
    {{- end }}
{{- end }}
{{- end }}
