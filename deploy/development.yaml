# For `skaffold dev`: small, quick to replace, and open to file sync.
development: true
drainSeconds: 0
autoscaling: { enabled: false }
services:
  ai-heavy:
    resources:
      requests: { cpu: 100m }
extraEnv:
  - { name: OUTFLANK_LOG_FORMAT, value: text }
