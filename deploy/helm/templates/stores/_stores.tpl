{{/* A variable such as REDIS_PASSWORD, for the chart's own store. */}}
{{- define "outflank.passwordEnv" -}}
- name: {{ upper (last .) }}_PASSWORD
  valueFrom:
    secretKeyRef:
      name: {{ (get (first .).Values (last .)).passwordSecret | default (include "outflank.name" .) | quote }}
      key: password
{{- end }}

{{/* The variables by which a service reaches a store. */}}
{{- define "outflank.storeEnv" -}}
{{- $store := last . -}}
{{- $external := (get (first .).Values $store).external -}}
{{- $isSql := eq $store "postgres" -}}
{{- $variable := printf "OUTFLANK_%s_URL" (ternary "DATABASE" (upper $store) $isSql) -}}
{{- if $external.urlSecret -}}
- name: {{ $variable }}
  valueFrom:
    secretKeyRef:
      name: {{ quote $external.urlSecret }}
      key: url
{{- else if $external.url -}}
- name: {{ $variable }}
  value: {{ quote $external.url }}
{{- else -}}
{{- $port := (get (include "outflank.components" (first .) | fromYaml) $store).port -}}
{{- $user := ternary "" "outflank" (eq $store "redis") -}}
{{ include "outflank.passwordEnv" . }}
- name: {{ $variable }}
  {{- if include "outflank.isTriple" . }}
  value: {{ include "outflank.tripleUrl" . }}
  {{- else }}
  value: {{ $store }}://{{ $user }}:$({{ upper $store }}_PASSWORD)@{{ include "outflank.name" . }}:{{ $port }}{{ if $isSql }}/outflank{{ end }}
  {{- end }}
{{- end }}
{{- if and $external.caSecret $isSql }}
- { name: PGSSLROOTCERT, value: /etc/outflank/postgres/ca.crt }
- { name: PGSSLMODE, value: verify-full }
{{- else if $external.caSecret }}
- name: OUTFLANK_{{ upper $store }}_CA_FILE
  value: /etc/outflank/{{ $store }}/ca.crt
{{- end }}
{{- end }}

{{/* YAML: the `volumes` and `mounts` of a pod that uses stores. Takes (list $ (list "redis" ...)). */}}
{{- define "outflank.authorities" -}}
{{- $volumes := list -}}
{{- $mounts := list -}}
{{- range $store := last . -}}
{{- with (get (first $).Values $store).external.caSecret -}}
{{- $name := print $store "-ca" -}}
{{- $secret := dict "secretName" . "items" (list (dict "key" "ca.crt" "path" "ca.crt")) -}}
{{- $volumes = append $volumes (dict "name" $name "secret" $secret) -}}
{{- $mounts = append $mounts (dict "name" $name "mountPath" (print "/etc/outflank/" $store) "readOnly" true) -}}
{{- end -}}
{{- end -}}
{{- dict "volumes" $volumes "mounts" $mounts | toYaml -}}
{{- end }}

{{/* For a claim that is newer than the stores', on a cluster that may have no default class. */}}
{{- define "outflank.usualStorageClass" -}}
{{- .Values.redis.storage.className | default .Values.nats.storage.className -}}
{{- end }}

{{/* A store's container, apart from what all containers have. */}}
{{- define "outflank.container.redis" -}}
command: [redis-server, /config/redis.conf, --requirepass, $(REDIS_PASSWORD)]
env:
  {{- include "outflank.passwordEnv" . | nindent 2 }}
  - name: REDISCLI_AUTH
    value: $(REDIS_PASSWORD)
ports:
  - { name: redis, containerPort: 6379 }
{{- /* It listens while it loads its log, but answers PING only afterwards. */}}
readinessProbe:
  exec:
    command: [sh, -c, redis-cli ping | grep -q PONG]
  periodSeconds: 2
  timeoutSeconds: 5
  failureThreshold: 10
livenessProbe:
  tcpSocket: { port: redis }
  timeoutSeconds: 5
  failureThreshold: 6
{{- end }}

{{- define "outflank.container.nats" -}}
command: [nats-server, --config, /config/nats.conf]
env:
  {{- include "outflank.passwordEnv" . | nindent 2 }}
  {{- /* NATS parses a variable's value, and would read a password such as 5k as a number. */}}
  - name: QUOTED_PASSWORD
    value: '"$(NATS_PASSWORD)"'
  {{- if include "outflank.isTriple" . }}
  - name: POD
    valueFrom: { fieldRef: { fieldPath: metadata.name } }
  {{- range $place, $host := include "outflank.nodes" . | fromYamlArray }}
  - name: ROUTE_{{ $place }}
    value: '"nats://outflank:$(NATS_PASSWORD)@{{ $host }}:6222"'
  {{- end }}
  {{- end }}
ports:
  - { name: nats, containerPort: 4222 }
  - { name: monitor, containerPort: 8222 }
readinessProbe:
  httpGet: { path: /healthz, port: monitor }
  periodSeconds: 2
  timeoutSeconds: 5
  failureThreshold: 10
livenessProbe:
  httpGet: { path: /varz, port: monitor }
  timeoutSeconds: 5
  failureThreshold: 6
{{- end }}

{{- define "outflank.config.redis" -}}
dir /data
# A move is acknowledged only once it is on disk, and nothing is dropped to make room.
appendonly yes
appendfsync always
maxmemory {{ .Values.redis.maxMemory }}
maxmemory-policy noeviction
save ""
{{- end }}

{{- define "outflank.config.nats" -}}
port: 4222
http_port: 8222
jetstream { store_dir: /data }
authorization {
  user: outflank
  password: $QUOTED_PASSWORD
}
{{- if include "outflank.isTriple" (list . "nats") }}
{{ include "outflank.config.natsCluster" . }}
{{- end }}
{{- end }}
