{{- $heavy := list . "ai-heavy" }}
{{- with .Values.autoscaling }}
{{- if .keda.enabled }}
{{- $monitor := printf "http://%s.%s.svc:8222" (include "outflank.setName" (list $ "nats")) $.Release.Namespace }}
{{- $account := "$G" }}
{{- with $.Values.nats.external }}
{{- if or .url .urlSecret }}
{{- $monitor = required "autoscaling.keda.enabled with an external NATS needs nats.external.monitoringUrl" .monitoringUrl }}
{{- $account = .account }}
{{- end }}
{{- end }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "outflank.metadata" $heavy | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ include "outflank.name" $heavy }}
  minReplicaCount: {{ .minReplicas }}
  maxReplicaCount: {{ .maxReplicas }}
  advanced:
    horizontalPodAutoscalerConfig:
      {{- /* Not the CPU autoscaler's, which would be deleted with this when it took its place again. */}}
      name: {{ include "outflank.name" (list $ "keda") }}
      {{- include "outflank.scalingBehavior" $ | nindent 6 }}
  triggers:
    {{- /* The jobs, and a message for each slot that is wanted, since a full pool refuses games before jobs queue. */}}
    {{- range $stream, $forSlot := dict "OUTFLANK_HEAVY" .keda.jobsPerSlot "OUTFLANK_SLOTS" 1 }}
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ (urlParse $monitor).host | quote }}
        useHttps: {{ hasPrefix "https:" $monitor | quote }}
        account: {{ quote $account }}
        stream: {{ $stream }}
        consumer: workers
        lagThreshold: {{ mul $forSlot (get $.Values.services "ai-heavy").slots | quote }}
    {{- end }}
{{- end }}
{{- end }}
