{{/* No version among the labels: a new chart alone must not restart Redis. */}}
{{- define "outflank.podLabels" -}}
{{- merge (include "outflank.selector" . | fromYaml) (first .).Values.pods.labels | toYaml -}}
{{- end }}

{{/* What every pod's spec starts with. It meets the "restricted" Pod Security Standard. */}}
{{- define "outflank.pod" -}}
{{- $values := (first .).Values -}}
{{- $section := ternary "backups" (last .) (eq (last .) "backup") -}}
{{- $own := get $values.services $section | default (get $values $section) | default dict -}}
automountServiceAccountToken: false
{{- /* A Service named outflank would otherwise set OUTFLANK_PORT. */}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
  fsGroupChangePolicy: OnRootMismatch
  {{- range $key, $id := $values.pods.securityContext }}
  {{- if $id }}
  {{ $key }}: {{ int64 $id }}
  {{- end }}
  {{- end }}
{{- with $values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- with $values.pods.priorityClassName }}
priorityClassName: {{ quote . }}
{{- end }}
{{- range $key := list "nodeSelector" "tolerations" }}
{{- with get $own $key | default (get $values.pods $key) }}
{{ $key }}:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes whether the root file system is read-only. */}}
{{- define "outflank.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: {{ . }}
  capabilities:
    drop: [ALL]
{{- end }}
