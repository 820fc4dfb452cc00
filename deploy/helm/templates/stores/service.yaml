{{- /* Not headless: the address outlives the pod, so no DNS cache prolongs a restart. */}}
{{- range $store, $component := include "outflank.stores" . | fromYaml }}
{{- $part := list $ $store }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  selector:
    {{- include "outflank.selector" $part | nindent 4 }}
  ports:
    - { name: {{ $store }}, port: {{ $component.port }} }
    {{- if eq $store "nats" }}
    - { name: monitor, port: 8222 }
    {{- end }}
{{- end }}
