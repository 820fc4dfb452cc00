{{/*
YAML: the entries of files/components.yaml that this release runs itself. It also completes the
values, so include it before you read those of files/added-values.yaml.
*/}}
{{- define "outflank.components" -}}
{{- include "outflank.completeValues" . -}}
{{- $components := .Files.Get "files/components.yaml" | fromYaml -}}
{{- $services := omit $components "redis" "nats" "postgres" -}}
{{- range $name := keys .Values.services -}}
{{- if not (hasKey $services $name) }}{{ fail (printf "services: there is no service '%s'" $name) }}{{ end -}}
{{- end -}}
{{- range $name := keys $services -}}
{{- if not (get $.Values.services $name) }}{{ fail (printf "services: '%s' is missing" $name) }}{{ end -}}
{{- end -}}
{{- range $store := list "redis" "nats" "postgres" -}}
{{- with (get $.Values $store).external -}}
{{- if or .url .urlSecret }}{{ $_ := unset $components $store }}{{ end -}}
{{- end -}}
{{- end -}}
{{- with .Values.postgres.external -}}
{{- if and .caSecret (hasKey $components "postgres") -}}
{{- fail "postgres.external.caSecret needs postgres.external.url or urlSecret" -}}
{{- end -}}
{{- end -}}
{{- toYaml $components -}}
{{- end }}

{{/* YAML: the stores among those. */}}
{{- define "outflank.stores" -}}
{{- pick (include "outflank.components" . | fromYaml) "redis" "nats" "postgres" | toYaml -}}
{{- end }}

{{/* A section that has all its keys is left alone, so that a null in it still removes a default. */}}
{{- define "outflank.completeValues" -}}
{{- $added := .Files.Get "files/added-values.yaml" | fromYaml -}}
{{- range $section, $defaults := $added -}}
{{- $given := get $.Values $section | default dict -}}
{{- range $key := keys $defaults -}}
{{- if not (hasKey $given $key) -}}
{{- $_ := set $.Values $section (merge $given $defaults) -}}
{{- end -}}
{{- end -}}
{{- end -}}
{{- end }}
