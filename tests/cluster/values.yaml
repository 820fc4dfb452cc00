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
