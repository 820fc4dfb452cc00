# What values.yaml has gained since the last release, with the same defaults. The templates take
# them from here under `helm upgrade --reuse-values`, which hides the new values.yaml.
services:
  archive:
    replicas: 1
    resources:
      requests: {cpu: 50m, memory: 128Mi}
      limits: {memory: 512Mi}
  tournament:
    replicas: 1
    resources:
      requests: {cpu: 50m, memory: 128Mi}
      limits: {memory: 512Mi}
postgres:
  image: docker.io/library/postgres:18-alpine
  passwordSecret: ''
  sharedBuffers: 256MB
  storage: {size: 8Gi, className: ''}
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}
  external: {url: '', urlSecret: '', caSecret: ''}
backups:
  enabled: false
  schedule: 17 3 * * *
  timeZone: Etc/UTC
  keep: 7
  deadlineSeconds: 7200
  existingClaim: ''
  storage: {size: 20Gi, className: ''}
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    limits: {memory: 1Gi}
pages:
  texts: {}
  existingConfigMap: ''
