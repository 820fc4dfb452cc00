{{- $heavy := list . "ai-heavy" }}
{{- with .Values.autoscaling }}
{{- if and .enabled (not .keda.enabled) }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "outflank.metadata" $heavy | nindent 2 }}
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
