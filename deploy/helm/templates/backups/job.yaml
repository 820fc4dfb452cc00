{{- /*
Most storage classes bind a claim only for its first pod, and `helm --wait` would wait for that
until the first backup. This is that pod. A Job can't be changed, so it is named for its contents.
*/}}
{{- include "outflank.completeValues" . }}
{{- if and .Values.backups.enabled (not .Values.backups.existingClaim) }}
{{- $part := list . "backup" }}
{{- $pod := include "outflank.backups.firstPod" $part }}
{{- $name := printf "%s-%s" (include "outflank.name" $part) (sha256sum $pod | trunc 6) }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- set (include "outflank.metadata" $part | fromYaml) "name" $name | toYaml | nindent 2 }}
spec:
  template:
    {{- $pod | nindent 4 }}
{{- end }}

{{- define "outflank.backups.firstPod" -}}
{{- $root := first . -}}
metadata:
  labels:
    {{- include "outflank.podLabels" . | nindent 4 }}
  {{- with $root.Values.pods.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- include "outflank.pod" . | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: check
      image: {{ include "outflank.image" $root | quote }}
      imagePullPolicy: {{ $root.Values.image.pullPolicy }}
      command: [test, -w, /backups]
      {{- include "outflank.containerSecurity" true | nindent 6 }}
      resources:
        requests: { cpu: 10m, memory: 32Mi }
        limits: { memory: 128Mi }
      volumeMounts:
        - { name: backups, mountPath: /backups }
  volumes:
    - name: backups
      persistentVolumeClaim:
        claimName: {{ include "outflank.backups.claim" $root | quote }}
{{- end }}
