{{/* Metadata with the labels that the operator's Prometheus selects by. */}}
{{- define "outflank.monitoringMetadata" -}}
{{- $own := include "outflank.metadata" . | fromYaml -}}
{{- merge $own (dict "labels" (first .).Values.monitoring.labels) | toYaml -}}
{{- end }}
