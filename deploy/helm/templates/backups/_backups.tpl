{{- define "outflank.backups.claim" -}}
{{ .Values.backups.existingClaim | default (include "outflank.name" (list . "backup")) }}
{{- end }}
