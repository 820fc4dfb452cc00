{{/* Not empty if the chart runs three nodes of a store. Takes (list $ "redis"). */}}
{{- define "outflank.isTriple" -}}
{{- with get (first .).Values (last .) -}}
{{- if and .highlyAvailable (or .external.url .external.urlSecret) -}}
{{- fail (printf "%s.highlyAvailable is for the chart's own, but %s.external names another" (last $) (last $)) -}}
{{- end -}}
{{- if .highlyAvailable }}true{{ end -}}
{{- end -}}
{{- end }}

{{/*
A store's StatefulSet. Redis keeps its own, and so its volume. NATS has nothing to keep, and its
cluster needs a headless Service, which a StatefulSet can't be given later.
*/}}
{{- define "outflank.setName" -}}
{{- $isBus := and (eq (last .) "nats") (include "outflank.isTriple" .) -}}
{{- include "outflank.name" (ternary (list (first .) "bus") . (not (not $isBus))) -}}
{{- end }}

{{/*
YAML: a host for each node. Each Redis has a Service, so that its address outlives its pod. The
first has the lone Redis's, which pods that are about to be replaced still use. None may be named
like its pod, where that name means the pod's own address.
*/}}
{{- define "outflank.nodes" -}}
{{- $set := include "outflank.setName" . -}}
{{- range $place := until 3 }}
{{- if eq (last $) "nats" }}
- {{ $set }}-{{ $place }}.{{ $set }}.{{ (first $).Release.Namespace }}.svc
{{- else }}
- {{ $set }}{{ index (list "" "-b" "-c") $place }}
{{- end }}
{{- end }}
{{- end }}

{{- define "outflank.tripleUrl" -}}
{{- $hosts := include "outflank.nodes" . | fromYamlArray -}}
{{- if eq (last .) "redis" -}}
redis+sentinel://:$(REDIS_PASSWORD)@{{ join "," $hosts }}/outflank
{{- else -}}
{{- range $place, $host := $hosts }}{{ if $place }},{{ end }}nats://outflank:$(NATS_PASSWORD)@{{ $host }}:4222{{ end -}}
{{- end -}}
{{- end }}

{{/* The ports on which a store's nodes talk to each other. */}}
{{- define "outflank.peerPorts" -}}
{{- ternary "[{ port: 6379 }, { port: 26379 }]" "[{ port: 6222 }]" (eq (last .) "redis") -}}
{{- end }}

{{/* Takes (list $ "redis" "its command" "its command before a stop"). */}}
{{- define "outflank.redisNode" -}}
{{- $part := slice . 0 2 -}}
command: [sh, /config/redis-node.sh, {{ index . 2 }}]
env:
  {{- include "outflank.passwordEnv" $part | nindent 2 }}
  - name: REDISCLI_AUTH
    value: $(REDIS_PASSWORD)
  - name: POD
    valueFrom: { fieldRef: { fieldPath: metadata.name } }
  - name: NODES
    value: {{ range include "outflank.nodes" $part | fromYamlArray }} {{ . }},6379,26379{{ end }}
lifecycle:
  preStop:
    exec:
      command: [sh, /config/redis-node.sh, {{ index . 3 }}]
{{- end }}

{{/* It has no liveness probe, as it may wait long for a primary before it listens. */}}
{{- define "outflank.container.tripleRedis" -}}
{{ include "outflank.redisNode" (concat . (list "server" "hand-over")) }}
ports:
  - { name: redis, containerPort: 6379 }
readinessProbe:
  exec:
    command: [sh, /config/redis-node.sh, ready]
  periodSeconds: 5
  timeoutSeconds: 10
{{- end }}

{{- define "outflank.container.sentinel" -}}
- name: sentinel
  image: {{ quote (first .).Values.redis.image }}
  {{- include "outflank.redisNode" (concat . (list "sentinel" "linger")) | nindent 2 }}
  ports:
    - { name: sentinel, containerPort: 26379 }
  readinessProbe:
    tcpSocket: { port: sentinel }
    periodSeconds: 2
  {{- include "outflank.containerSecurity" true | nindent 2 }}
  resources:
    requests: { cpu: 20m, memory: 16Mi }
    limits: { memory: 64Mi }
  volumeMounts:
    - { name: config, mountPath: /config, readOnly: true }
    - { name: data, mountPath: /data }
{{- end }}

{{- define "outflank.config.natsCluster" -}}
server_name: $POD
cluster {
  name: outflank
  port: 6222
  # Clients have every node's name, and a pod's address is soon another's.
  no_advertise: true
  authorization { user: outflank, password: $QUOTED_PASSWORD }
  routes: [$ROUTE_0, $ROUTE_1, $ROUTE_2]
}
{{- end }}
