{{- include "outflank.completeValues" . }}
{{- $part := list . "backup" }}
{{- $stores := without (include "outflank.backups.part" . | fromYaml).calls "archive" }}
{{- $files := include "outflank.authorities" (list . $stores) | fromYaml }}
{{- with .Values.backups }}
{{- if .enabled }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  schedule: {{ quote .schedule }}
  timeZone: {{ quote .timeZone }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      activeDeadlineSeconds: {{ int64 .deadlineSeconds }}
      template:
        metadata:
          labels:
            {{- include "outflank.podLabels" $part | nindent 12 }}
          {{- with $.Values.pods.annotations }}
          annotations:
            {{- toYaml . | nindent 12 }}
          {{- end }}
        spec:
          {{- include "outflank.pod" $part | nindent 10 }}
          restartPolicy: Never
          containers:
            - name: backup
              image: {{ include "outflank.image" $ | quote }}
              imagePullPolicy: {{ $.Values.image.pullPolicy }}
              command: [outflank, backup, /backups, --keep, {{ int64 .keep | quote }}]
              envFrom:
                - configMapRef:
                    name: {{ include "outflank.name" (list $ "settings") }}
              env:
                {{- range $stores }}
                {{- include "outflank.storeEnv" (list $ .) | nindent 16 }}
                {{- end }}
                {{- with $.Values.extraEnv }}
                {{- toYaml . | nindent 16 }}
                {{- end }}
              {{- include "outflank.containerSecurity" true | nindent 14 }}
              resources:
                {{- toYaml .resources | nindent 16 }}
              volumeMounts:
                - { name: backups, mountPath: /backups }
                - { name: tmp, mountPath: /tmp }
                {{- with $files.mounts }}
                {{- toYaml . | nindent 16 }}
                {{- end }}
          volumes:
            - name: backups
              persistentVolumeClaim:
                claimName: {{ include "outflank.backups.claim" $ | quote }}
            - { name: tmp, emptyDir: {} }
            {{- with $files.volumes }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
{{- end }}
{{- end }}
