{{/* What the job connects to. NATS is for a restore, which tells the gateways. */}}
{{- define "outflank.backups.part" -}}
calls: [archive, redis, nats]
{{- end }}

{{- define "outflank.backups.claim" -}}
{{ .Values.backups.existingClaim | default (include "outflank.name" (list . "backup")) }}
{{- end }}
