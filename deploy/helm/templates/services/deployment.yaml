{{- $components := include "outflank.components" . | fromYaml }}
{{- $checksum := include "outflank.settings" . | sha256sum }}
{{- $pages := .Values.pages.existingConfigMap }}
{{- if .Values.pages.texts }}
{{- if $pages }}{{ fail "pages: give either texts or existingConfigMap" }}{{ end }}
{{- $pages = include "outflank.name" (list . "pages") }}
{{- end }}
{{- range $name, $own := .Values.services }}
{{- $part := list $ $name }}
{{- $component := get $components $name }}
{{- $isWorker := hasPrefix "ai-" $name }}
{{- $stores := list }}
{{- range list "redis" "nats" "postgres" }}
{{- if has . $component.calls }}{{ $stores = append $stores . }}{{ end }}
{{- end }}
{{- $files := include "outflank.authorities" (list $ $stores) | fromYaml }}
{{- /* Backups and restores pass through files. */}}
{{- if has $name (list "profile" "archive") }}
{{- $_ := set $files "volumes" (append $files.volumes (dict "name" "tmp" "emptyDir" dict)) }}
{{- $_ := set $files "mounts" (append $files.mounts (dict "name" "tmp" "mountPath" "/tmp")) }}
{{- end }}
{{- $hasPages := and $pages (eq $name "gateway") }}
{{- if $hasPages }}
{{- $_ := set $files "volumes" (append $files.volumes (dict "name" "pages" "configMap" (dict "name" $pages))) }}
{{- $_ := set $files "mounts" (append $files.mounts (dict "name" "pages" "mountPath" "/etc/outflank/pages" "readOnly" true)) }}
{{- end }}
{{- $checksums := dict "checksum/settings" $checksum }}
{{- if has "postgres" $stores }}
{{- $checksums = merge $checksums (include "outflank.postgres.passwordChecksum" $ | fromYaml) }}
{{- end }}
{{- /* Probes ask about the process alone, so that an outage of Redis restarts nothing. */}}
{{- $probe := printf "grpc: { port: %v }" $component.port }}
{{- if eq $name "gateway" }}{{ $probe = "httpGet: { path: /healthz, port: http }" }}{{ end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  {{- if not (and (eq $name "ai-heavy") $.Values.autoscaling.enabled) }}
  replicas: {{ $own.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  selector:
    matchLabels:
      {{- include "outflank.selector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "outflank.podLabels" $part | nindent 8 }}
      annotations:
        {{- merge $checksums $.Values.pods.annotations | toYaml | nindent 8 }}
    spec:
      {{- include "outflank.pod" $part | nindent 6 }}
      {{- /* After the drain, a service takes 10 s at most for its jobs and 10 s for its calls. */}}
      terminationGracePeriodSeconds: {{ add $.Values.drainSeconds 25 }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "outflank.selector" $part | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $name }}
          image: {{ include "outflank.image" $ | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [service, {{ ternary "ai-worker" $name $isWorker }}]
          envFrom:
            - configMapRef:
                name: {{ include "outflank.name" (list $ "settings") }}
          env:
            - { name: OUTFLANK_PORT, value: {{ quote $component.port }} }
            {{- if $isWorker }}
            - { name: OUTFLANK_AI_POOL, value: {{ trimPrefix "ai-" $name }} }
            - { name: OUTFLANK_AI_SLOTS, value: {{ quote $own.slots }} }
            {{- end }}
            {{- if $hasPages }}
            - { name: OUTFLANK_PAGES_DIR, value: /etc/outflank/pages }
            {{- end }}
            {{- range $stores }}
            {{- include "outflank.storeEnv" (list $ .) | nindent 12 }}
            {{- end }}
            {{- with $.Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - { name: {{ ternary "http" "grpc" (eq $name "gateway") }}, containerPort: {{ $component.port }} }
            - { name: metrics, containerPort: 9090 }
          startupProbe:
            {{ $probe }}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
          readinessProbe:
            {{ $probe }}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            {{ $probe }}
            timeoutSeconds: 5
            failureThreshold: 6
          {{- with $.Values.drainSeconds }}
          lifecycle:
            preStop:
              sleep: { seconds: {{ . }} }
          {{- end }}
          {{- include "outflank.containerSecurity" (not $.Values.development) | nindent 10 }}
          resources:
            {{- toYaml $own.resources | nindent 12 }}
          {{- if $files.mounts }}
          volumeMounts:
            {{- toYaml $files.mounts | nindent 12 }}
      volumes:
        {{- toYaml $files.volumes | nindent 8 }}
          {{- end }}
{{- end }}
