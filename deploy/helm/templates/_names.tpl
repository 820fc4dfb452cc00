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
{{- $name := print (include "outflank.fullname" (first .)) "-" (last .) -}}
{{- /* The most that a StatefulSet's name can have. */ -}}
{{ ternary (trunc 52 $name) $name (eq (last .) "postgres") }}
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
{{ include "outflank.metadataNamed" (list (include "outflank.name" .) .) }}
{{- end }}

{{/* Takes (list "the name" $part). */}}
{{- define "outflank.metadataNamed" -}}
name: {{ first . }}
namespace: {{ (first (last .)).Release.Namespace | quote }}
labels:
  {{- include "outflank.labels" (last .) | nindent 2 }}
{{- end }}

{{- define "outflank.image" -}}
{{- $tag := .Values.image.tag | default .Chart.AppVersion -}}
{{- /* Helm reads a commit that is all digits as a number. */ -}}
{{ .Values.image.repository }}:{{ ternary $tag (int64 $tag) (kindIs "string" $tag) }}
{{- end }}
