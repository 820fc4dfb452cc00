{{- range $store, $_ := include "outflank.stores" . | fromYaml }}
{{- $part := list $ $store }}
{{- $own := get $.Values $store }}
{{- $config := include (print "outflank.config." $store) $ }}
{{- $checksums := dict "checksum/config" (sha256sum $config) }}
{{- $class := $own.storage.className }}
{{- $isSql := eq $store "postgres" }}
{{- $isTriple := include "outflank.isTriple" $part }}
{{- $isWatched := and $isTriple (eq $store "redis") }}
{{- $name := include "outflank.setName" $part }}
{{- if $isWatched }}
{{- $_ := set $checksums "checksum/files" ($.Files.Get "files/redis-node.sh" | sha256sum) }}
{{- end }}
{{- if $isSql }}
{{- $_ := set $checksums "checksum/files" (include "outflank.postgres.files" $ | sha256sum) }}
{{- $checksums = merge $checksums (include "outflank.postgres.passwordChecksum" $ | fromYaml) }}
{{- $class = $class | default (include "outflank.postgres.storageClass" $) }}
{{- end }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "outflank.metadataNamed" (list $name $part) | nindent 2 }}
spec:
  serviceName: {{ $name }}
  {{- if $isTriple }}
  replicas: 3
  {{- /* A Sentinel takes up to 10 s to see that a replica has caught up. */}}
  minReadySeconds: 12
  {{- if not $isWatched }}
  podManagementPolicy: Parallel
  {{- end }}
  {{- else }}
  replicas: 1
  {{- end }}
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
      {{- if $isSql }}
      terminationGracePeriodSeconds: 120
      initContainers:
        {{- include "outflank.postgres.init" $part | nindent 8 }}
      {{- end }}
      {{- if $isTriple }}
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        {{- range $key, $otherwise := dict "kubernetes.io/hostname" "DoNotSchedule" "topology.kubernetes.io/zone" "ScheduleAnyway" }}
        - topologyKey: {{ $key }}
          maxSkew: 1
          whenUnsatisfiable: {{ $otherwise }}
          nodeTaintsPolicy: Honor
          labelSelector:
            matchLabels:
              {{- include "outflank.selector" $part | nindent 14 }}
        {{- end }}
      {{- end }}
      containers:
        - name: {{ $store }}
          image: {{ quote $own.image }}
          {{- include (print "outflank.container." (ternary "tripleRedis" $store (not (not $isWatched)))) $part | nindent 10 }}
          {{- include "outflank.containerSecurity" true | nindent 10 }}
          resources:
            {{- toYaml $own.resources | nindent 12 }}
          volumeMounts:
            - { name: config, mountPath: /config, readOnly: true }
            - { name: data, mountPath: /data }
            {{- if $isSql }}
            - { name: tmp, mountPath: /tmp }
            - { name: shm, mountPath: /dev/shm }
            {{- end }}
        {{- if $isWatched }}
        {{- include "outflank.container.sentinel" $part | nindent 8 }}
        {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ include "outflank.name" $part }}
        {{- if $isSql }}
        - { name: tmp, emptyDir: {} }
        {{- /* Parallel queries can need more than a container's usual 64 MB. */}}
        - { name: shm, emptyDir: { medium: Memory } }
        {{- end }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $class }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ $own.storage.size }}
{{- end }}
