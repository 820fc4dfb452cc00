{{- $secrets := list }}
{{- range $store, $_ := include "outflank.stores" . | fromYaml }}
{{- if not (get $.Values $store).passwordSecret }}
{{- $secrets = append $secrets (include "outflank.name" (list $ $store)) }}
{{- end }}
{{- end }}
{{- if and $secrets (not (include "outflank.seesCluster" .)) }}
{{- $part := list . "secrets" }}
{{- $name := include "outflank.name" $part }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: {{ toJson $secrets }}
    verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }} }
subjects:
  - { kind: ServiceAccount, name: {{ $name }}, namespace: {{ quote .Release.Namespace }} }
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
  annotations:
    argocd.argoproj.io/hook: Sync
spec:
  {{- /* A Job can't be changed, so it must be gone before the next rendering is applied. */}}
  ttlSecondsAfterFinished: 30
  template:
    metadata:
      labels:
        {{- include "outflank.podLabels" $part | nindent 8 }}
    spec:
      {{- set (include "outflank.pod" $part | fromYaml) "automountServiceAccountToken" true | toYaml | nindent 6 }}
      serviceAccountName: {{ $name }}
      restartPolicy: OnFailure
      containers:
        - name: fill
          image: {{ include "outflank.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          command: {{ concat (list "python" "-c" (.Files.Get "files/passwords.py")) $secrets | toJson }}
          {{- include "outflank.containerSecurity" true | nindent 10 }}
          resources:
            requests: { cpu: 10m, memory: 32Mi }
            limits: { memory: 128Mi }
{{- end }}
