# The defaults, but reachable from outside, and with room on two cores for a second set of pods.
service: { type: NodePort }
services:
  ai-heavy:
    resources:
      requests: { cpu: 50m }
# The tests scale the heavy pool themselves.
autoscaling: { enabled: false }
extraEnv:
  - { name: OUTFLANK_REPLY_MS, value: "20" }
  - { name: OUTFLANK_LINGER_SECONDS, value: "2" }
# On a day that never comes. The tests start the job themselves.
backups: { enabled: true, schedule: "0 0 30 2 *", keep: 1 }
