{{- if .Values.networkPolicy.enabled }}
{{- $components := include "outflank.components" . | fromYaml }}
{{- $policy := .Values.networkPolicy }}
{{- if .Values.backups.enabled }}
{{- $_ := set $components "backup" (include "outflank.backups.part" . | fromYaml) }}
{{- end }}
{{- range $name, $component := $components }}
{{- $part := list $ $name }}
{{- $isService := hasKey $.Values.services $name }}
{{- $isTriple := and (has $name (list "redis" "nats")) (include "outflank.isTriple" $part) }}
{{- $leavesRelease := and $isService $.Values.tracing.endpoint }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "outflank.selector" $part | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- $callers := list }}
    {{- range $caller, $its := $components }}
    {{- if has $name $its.calls }}{{ $callers = append $callers $caller }}{{ end }}
    {{- end }}
    {{- /* A part with no callers gets no rule, since an empty `from` admits anyone. */}}
    {{- if eq $name "gateway" }}
    - ports: [{ port: {{ $component.port }} }]
      {{- with $policy.siteFrom }}
      from:
        - {{ include "outflank.peer" (list $ "test") }}
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- else if $callers }}
    - ports: {{ include "outflank.callersPorts" (list $ $name $component.port) }}
      from:
        {{- range $callers }}
        - {{ include "outflank.peer" (list $ .) }}
        {{- end }}
    {{- end }}
    {{- if $isTriple }}
    - ports: {{ include "outflank.peerPorts" $part }}
      from:
        - {{ include "outflank.peer" $part }}
    {{- end }}
    {{- if and $isService $policy.metricsFrom }}
    - ports: [{ port: 9090 }]
      from:
        {{- toYaml $policy.metricsFrom | nindent 8 }}
    {{- end }}
    {{- if and (eq $name "nats") $.Values.autoscaling.keda.enabled }}
    - ports: [{ port: 8222 }]
      from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: {{ quote $.Values.autoscaling.keda.namespace }}
    {{- end }}
  {{- if or $isService $component.calls $isTriple }}
  egress:
    {{- /* To any address, since a node's DNS cache is no pod. */}}
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- if $isTriple }}
    - ports: {{ include "outflank.peerPorts" $part }}
      to:
        - {{ include "outflank.peer" $part }}
    {{- end }}
    {{- range $callee := $component.calls }}
    {{- with get $components $callee }}
    - ports: {{ include "outflank.callersPorts" (list $ $callee .port) }}
      to:
        - {{ include "outflank.peer" (list $ $callee) }}
    {{- else }}
    {{- $leavesRelease = true }}
    {{- end }}
    {{- end }}
    {{- if and $leavesRelease $policy.externalEgress }}
    {{- toYaml $policy.externalEgress | nindent 4 }}
    {{- end }}
    {{- if and (eq $name "profile") $policy.pushEgress }}
    {{- toYaml $policy.pushEgress | nindent 4 }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "outflank.peer" -}}
podSelector: {{ dict "matchLabels" (include "outflank.selector" . | fromYaml) | toJson }}
{{- end }}

{{/* Takes (list $ "the callee" its-port). */}}
{{- define "outflank.callersPorts" -}}
{{- $hasSentinels := and (eq (index . 1) "redis") (include "outflank.isTriple" (slice . 0 2)) -}}
[{ port: {{ last . }} }{{ if $hasSentinels }}, { port: 26379 }{{ end }}]
{{- end }}
