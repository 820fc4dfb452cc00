apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "outflank.metadata" (list . "settings") | nindent 2 }}
data:
  {{- include "outflank.settings" . | nindent 2 }}
