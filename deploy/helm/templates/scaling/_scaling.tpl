{{/* What the two autoscalers share. Players are waiting, so grow at once, and shrink slowly. */}}
{{- define "outflank.scalingBehavior" -}}
{{- with .Values.autoscaling }}
{{- if gt (int .minReplicas) (int .maxReplicas) }}
{{- fail "autoscaling.minReplicas is greater than autoscaling.maxReplicas" }}
{{- end }}
{{- end -}}
behavior:
  scaleUp:
    stabilizationWindowSeconds: 0
  scaleDown:
    stabilizationWindowSeconds: 300
    policies:
      - { type: Percent, value: 50, periodSeconds: 60 }
{{- end }}
