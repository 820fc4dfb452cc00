{{- $components := include "outflank.components" . | fromYaml }}
{{- range $name, $_ := .Values.services }}
{{- $part := list $ $name }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  {{- /*
  gRPC clients balance over the pods themselves, and use only those that they can connect to. Were
  a name to have no address for a while, they would put off the next look-up by up to two minutes.
  */}}
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "outflank.selector" $part | nindent 4 }}
  ports:
    {{- if ne $name "gateway" }}
    - { name: grpc, port: {{ (get $components $name).port }} }
    {{- end }}
    - { name: metrics, port: 9090 }
{{- end }}
