{{- range $store, $_ := pick (include "outflank.components" . | fromYaml) "redis" "nats" }}
{{- $part := list $ $store }}
{{- $own := get $.Values $store }}
{{- $config := include (print "outflank.config." $store) $ }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "outflank.metadata" $part | nindent 2 }}
spec:
  serviceName: {{ include "outflank.name" $part }}
  replicas: 1
  selector:
    matchLabels:
      {{- include "outflank.selector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "outflank.podLabels" $part | nindent 8 }}
      annotations:
        {{- merge (dict "checksum/config" (sha256sum $config)) $.Values.pods.annotations | toYaml | nindent 8 }}
    spec:
      {{- include "outflank.pod" $part | nindent 6 }}
      containers:
        - name: {{ $store }}
          image: {{ quote $own.image }}
          {{- include (print "outflank.container." $store) $part | nindent 10 }}
          {{- include "outflank.containerSecurity" true | nindent 10 }}
          resources:
            {{- toYaml $own.resources | nindent 12 }}
          volumeMounts:
            - { name: config, mountPath: /config, readOnly: true }
            - { name: data, mountPath: /data }
      volumes:
        - name: config
          configMap:
            name: {{ include "outflank.name" $part }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $own.storage.className }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ $own.storage.size }}
{{- end }}
