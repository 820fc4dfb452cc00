{{/*
A generated password in base 64: the installed one, or else one for all of this rendering. It is
empty under `helm template` and Argo CD, which can't see the cluster. There a Job fills it in.
*/}}
{{- define "outflank.password" -}}
{{- $root := first . -}}
{{- $own := get $root.Values (last .) -}}
{{- if and (not $own.generatedPassword) (include "outflank.seesCluster" $root) -}}
{{- $installed := lookup "v1" "Secret" $root.Release.Namespace (include "outflank.name" .) -}}
{{- $_ := set $own "generatedPassword" (dig "data" "password" (randAlphaNum 32 | b64enc) $installed) -}}
{{- end -}}
{{- $own.generatedPassword | default "" -}}
{{- end }}

{{/* Even an empty list has its keys. Helm itself must be allowed to list Secrets. */}}
{{- define "outflank.seesCluster" -}}
{{- if lookup "v1" "Secret" .Release.Namespace "" }}true{{ end -}}
{{- end }}
