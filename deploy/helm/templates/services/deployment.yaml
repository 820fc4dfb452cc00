{{- $components := include "outflank.components" . | fromYaml }}
{{- $checksum := include "outflank.settings" . | sha256sum }}
{{- range $name, $own := .Values.services }}
{{- $part := list $ $name }}
{{- $component := get $components $name }}
{{- $isWorker := hasPrefix "ai-" $name }}
{{- $stores := list }}
{{- $authorities := dict }}
{{- range $store := list "redis" "nats" }}
{{- if has $store $component.calls }}
{{- $stores = append $stores $store }}
{{- with (get $.Values $store).external.caSecret }}{{ $_ := set $authorities $store . }}{{ end }}
{{- end }}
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
        {{- merge (dict "checksum/settings" $checksum) $.Values.pods.annotations | toYaml | nindent 8 }}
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
          {{- /* `outflank restore -` keeps a copy of its input, to check all of it first. */}}
          {{- $restores := eq $name "profile" }}
          {{- if or $authorities $restores }}
          volumeMounts:
            {{- if $restores }}
            - { name: tmp, mountPath: /tmp }
            {{- end }}
            {{- range $store, $_ := $authorities }}
            - { name: {{ $store }}-ca, mountPath: /etc/outflank/{{ $store }}, readOnly: true }
            {{- end }}
      volumes:
        {{- if $restores }}
        - { name: tmp, emptyDir: {} }
        {{- end }}
        {{- range $store, $secret := $authorities }}
        - name: {{ $store }}-ca
          secret:
            secretName: {{ quote $secret }}
            items:
              - { key: ca.crt, path: ca.crt }
        {{- end }}
          {{- end }}
{{- end }}
