{{/* A template that is about one part takes (list $ "its-name"). */}}

{{/* Short enough to leave room for a part's name and the suffix of a StatefulSet's revision. */}}
{{- define "outflank.fullname" -}}
{{- $name := ternary .Release.Name (print .Release.Name "-outflank") (contains "outflank" .Release.Name) -}}
{{- if gt (len $name) 44 -}}
{{- $name = print (trunc 37 $name) "-" (sha256sum $name | trunc 6) -}}
{{- end -}}
{{- $name -}}
{{- end }}

{{- define "outflank.name" -}}
{{ include "outflank.fullname" (first .) }}-{{ last . }}
{{- end }}

{{/* The `job` label of this release's metrics. */}}
{{- define "outflank.job" -}}
{{ .Release.Namespace }}/{{ include "outflank.fullname" . }}
{{- end }}

{{- define "outflank.selector" -}}
app.kubernetes.io/name: outflank
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "outflank.labels" -}}
{{- $root := first . -}}
{{ include "outflank.selector" . }}
app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
helm.sh/chart: {{ print $root.Chart.Name "-" $root.Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "outflank.metadata" -}}
name: {{ include "outflank.name" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "outflank.labels" . | nindent 2 }}
{{- end }}

{{- define "outflank.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{/* YAML: the entries of files/components.yaml that this release runs itself. */}}
{{- define "outflank.components" -}}
{{- $components := .Files.Get "files/components.yaml" | fromYaml -}}
{{- $services := omit $components "redis" "nats" -}}
{{- range $name := keys .Values.services -}}
{{- if not (hasKey $services $name) }}{{ fail (printf "services: there is no service '%s'" $name) }}{{ end -}}
{{- end -}}
{{- range $name := keys $services -}}
{{- if not (get $.Values.services $name) }}{{ fail (printf "services: '%s' is missing" $name) }}{{ end -}}
{{- end -}}
{{- range $store := list "redis" "nats" -}}
{{- with (get $.Values $store).external -}}
{{- if or .url .urlSecret }}{{ $_ := unset $components $store }}{{ end -}}
{{- end -}}
{{- end -}}
{{- toYaml $components -}}
{{- end }}
