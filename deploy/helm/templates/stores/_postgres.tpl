{{/* The chart's PostgreSQL. Any image will do that has sh and PostgreSQL's programs on PATH. */}}
{{- define "outflank.container.postgres" -}}
command: [postgres, --config-file=/config/postgres.conf]
env:
  {{- /* So that `kubectl exec` and psql open the archive's database. */}}
  - { name: PGDATA, value: /data/postgres }
  - { name: PGHOST, value: /tmp }
  - { name: PGUSER, value: postgres }
  - { name: PGDATABASE, value: outflank }
ports:
  - { name: postgres, containerPort: 5432 }
{{- /* It listens while it recovers from a crash, but takes connections only afterwards. */}}
readinessProbe:
  exec:
    command: [pg_isready, --quiet]
  periodSeconds: 2
  timeoutSeconds: 5
  failureThreshold: 10
livenessProbe:
  tcpSocket: { port: postgres }
  timeoutSeconds: 5
  failureThreshold: 6
{{- /* A fast shutdown. After SIGTERM it would wait for the archive to disconnect. */}}
lifecycle:
  preStop:
    exec:
      command: [sh, -c, kill -INT 1]
{{- end }}

{{- define "outflank.postgres.init" -}}
{{- $root := first . -}}
- name: prepare
  image: {{ quote $root.Values.postgres.image }}
  command: [sh, /config/prepare.sh]
  env:
    - { name: PGDATA, value: /data/postgres }
    {{- include "outflank.passwordEnv" . | nindent 4 }}
  {{- include "outflank.containerSecurity" true | nindent 2 }}
  resources:
    {{- toYaml $root.Values.postgres.resources | nindent 4 }}
  volumeMounts:
    - { name: config, mountPath: /config, readOnly: true }
    - { name: data, mountPath: /data }
    - { name: tmp, mountPath: /tmp }
    {{- /* initdb wants its user to have a name. A platform that assigns the id also names it. */}}
    {{- if $root.Values.pods.securityContext.runAsUser }}
    - { name: config, mountPath: /etc/passwd, subPath: passwd, readOnly: true }
    {{- end }}
{{- end }}

{{- define "outflank.config.postgres" -}}
hba_file = '/config/hba.conf'
listen_addresses = '*'
unix_socket_directories = '/tmp'
shared_buffers = {{ .Values.postgres.sharedBuffers }}
# Each archive pod has up to 8.
max_connections = 200
{{- end }}

{{- define "outflank.postgres.files" -}}
hba.conf: |
  local all all trust
  host all outflank all scram-sha-256
passwd: |
  postgres:x:{{ .Values.pods.securityContext.runAsUser | int64 }}:0::/tmp:/bin/sh
prepare.sh: |
  {{- .Files.Get "files/prepare-postgres.sh" | trim | nindent 2 }}
{{- end }}

{{/*
YAML: an annotation that restarts PostgreSQL and the archive together when the generated password
changes, as it does if its Secret was deleted.
*/}}
{{- define "outflank.postgres.passwordChecksum" -}}
{{- if and (hasKey (include "outflank.stores" . | fromYaml) "postgres") (not .Values.postgres.passwordSecret) -}}
checksum/password: {{ include "outflank.password" (list . "postgres") | sha256sum | quote }}
{{- end -}}
{{- end }}

{{/* A claim's class can't change, so the installed one stands. */}}
{{- define "outflank.postgres.storageClass" -}}
{{- with lookup "apps/v1" "StatefulSet" .Release.Namespace (include "outflank.name" (list . "postgres")) -}}
{{- (first .spec.volumeClaimTemplates).spec.storageClassName | default "" -}}
{{- else -}}
{{- include "outflank.usualStorageClass" . -}}
{{- end -}}
{{- end }}
