{{- include "outflank.completeValues" . }}
{{- $part := list . "backup" }}
{{- with .Values.backups }}
{{- if and .enabled (not .existingClaim) }}
{{- $installed := lookup "v1" "PersistentVolumeClaim" $.Release.Namespace (include "outflank.name" $part) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .storage.className | default (dig "spec" "storageClassName" (include "outflank.usualStorageClass" $) $installed) }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ .storage.size }}
{{- end }}
{{- end }}
