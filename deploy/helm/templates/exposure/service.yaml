apiVersion: v1
kind: Service
metadata:
  {{- include "outflank.metadata" (list . "site") | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  {{- if ne .Values.service.type "ClusterIP" }}
  {{- /* Keeps the player's address, which rate limits count by. */}}
  externalTrafficPolicy: Local
  {{- end }}
  selector:
    {{- include "outflank.selector" (list . "gateway") | nindent 4 }}
  ports:
    - { name: http, port: {{ .Values.service.port }}, targetPort: http, appProtocol: kubernetes.io/ws }
