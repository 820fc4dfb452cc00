{{- $part := list . "test" }}
apiVersion: v1
kind: Pod
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "outflank.pod" $part | nindent 2 }}
  restartPolicy: Never
  activeDeadlineSeconds: 240
  containers:
    - name: test
      image: {{ include "outflank.image" . | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      command:
        - python
        - -c
        - {{ .Files.Get "files/smoke.py" | quote }}
        - http://{{ include "outflank.name" (list . "site") }}:{{ .Values.service.port }}
      {{- include "outflank.containerSecurity" true | nindent 6 }}
      resources:
        requests: { cpu: 10m, memory: 32Mi }
        limits: { memory: 128Mi }
