{{- $heavy := list . "ai-heavy" }}
{{- with .Values.autoscaling }}
{{- if and .enabled (not .keda.enabled) }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "outflank.metadata" $heavy | nindent 2 }}
  annotations:
    {{- /* Helm makes KEDA's object before it deletes this one, which KEDA would else refuse. */}}
    validations.keda.sh/hpa-ownership: "false"
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "outflank.name" $heavy }}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .cpuPercent }} }
  {{- include "outflank.scalingBehavior" $ | nindent 2 }}
{{- end }}
{{- end }}
