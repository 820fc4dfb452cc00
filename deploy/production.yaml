# Two of every service, so that losing a node stops none of them. It needs no CRD.
services:
  gateway: { replicas: 2, resources: { requests: { cpu: 500m, memory: 256Mi } } }
  room: { replicas: 2, resources: { requests: { cpu: 500m } } }
  rules: { replicas: 2, resources: { requests: { cpu: 200m } } }
  timer: { replicas: 2 }
  profile: { replicas: 2, resources: { requests: { cpu: 200m } } }
  archive: { replicas: 2, resources: { requests: { cpu: 200m } } }
  tournament: { replicas: 2 }
  ai-light: { replicas: 2, resources: { requests: { cpu: 200m } } }
autoscaling: { minReplicas: 2, maxReplicas: 16 }
redis:
  maxMemory: 2gb
  storage: { size: 20Gi }
  resources:
    requests: { cpu: 500m, memory: 2Gi }
    limits: { memory: 4Gi }
postgres:
  sharedBuffers: 1GB
  storage: { size: 50Gi }
  resources:
    requests: { cpu: 500m, memory: 2Gi }
    limits: { memory: 4Gi }
backups:
  storage: { size: 200Gi }
  resources:
    limits: { memory: 4Gi }
