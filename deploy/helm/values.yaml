# docs/operating.md says how to install, size, scale and upgrade.

# Built from the project's Dockerfile.
image:
  repository: outflank
  # Empty for the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# Each of these, the three stores and backups also take a nodeSelector and tolerations.
# A service is one process on one core: give it more replicas, not more CPU.
services:
  gateway:
    replicas: 1
    resources:
      requests: { cpu: 100m, memory: 128Mi }
      limits: { memory: 1Gi }
  room:
    replicas: 1
    resources:
      requests: { cpu: 100m, memory: 96Mi }
      limits: { memory: 512Mi }
  rules:
    replicas: 1
    resources:
      requests: { cpu: 50m, memory: 128Mi }
      # Two more processes read and write game records, with at most 160Mi each.
      limits: { memory: 512Mi }
  timer:
    replicas: 1
    resources:
      requests: { cpu: 25m, memory: 80Mi }
      limits: { memory: 256Mi }
  profile:
    replicas: 1
    resources:
      requests: { cpu: 50m, memory: 128Mi }
      # `outflank restore` in this pod holds all of Redis's data in memory.
      limits: { memory: 1Gi }
  archive:
    replicas: 1
    resources:
      requests: { cpu: 50m, memory: 128Mi }
      limits: { memory: 512Mi }
  tournament:
    replicas: 1
    resources:
      requests: { cpu: 50m, memory: 128Mi }
      # Another process draws the pairings of a large round.
      limits: { memory: 512Mi }
  ai-light:
    replicas: 1
    # Searches at once. Each can keep a core busy.
    slots: 1
    resources:
      requests: { cpu: 50m, memory: 80Mi }
      limits: { memory: 256Mi }
  ai-heavy:
    # Used only when autoscaling.enabled is false.
    replicas: 1
    slots: 1
    resources:
      requests: { cpu: 1, memory: 256Mi }
      limits: { memory: 512Mi }

# Of the heavy pool: on its CPU use, or with KEDA on its queue.
autoscaling:
  enabled: true
  minReplicas: 1
  maxReplicas: 8
  # Of its CPU request. A full pool is about 85% busy, so above 72 it may never grow.
  cpuPercent: 70
  keda:
    enabled: false
    # Jobs waiting or in hand, for each search slot.
    jobsPerSlot: 2
    # Where KEDA runs, for the NetworkPolicy.
    namespace: keda

# The Service in front of the gateways. A NodePort answers only on the nodes that run one, so that
# it sees each player's own address.
service:
  type: ClusterIP
  port: 80
  annotations: {}

httpRoute:
  enabled: false
  parentRefs: []
  hostnames: []
  annotations: {}

ingress:
  enabled: false
  className: ""
  host: ""
  # The Secret with the host's certificate. Empty for plain HTTP.
  tlsSecret: ""
  annotations:
    # An import may have 6 MiB, and ingress-nginx would stop at 1. Other controllers ignore this.
    nginx.ingress.kubernetes.io/proxy-body-size: 7m

# The site's address, if a proxy rewrites the Host header or hides that it serves HTTPS.
publicUrl: ""
# Networks whose X-Forwarded-* headers are believed. Empty means the private networks when
# httpRoute or ingress is enabled, and otherwise none.
trustedProxies: []
# Networks that have no limits on requests, sockets, rooms or guests, such as a load generator's.
exemptNetworks: []

# Your terms, privacy notice and contact. The gateways follow a change without a restart.
pages:
  # Markdown, under terms, privacy and contact. One for a language is named like terms.ja.
  texts: {}
  # Or a ConfigMap of your own, with keys like terms.md and terms.ja.md.
  existingConfigMap: ""

redis:
  image: docker.io/library/redis:8.2-alpine
  # A primary and two replicas under Sentinel. Any one can be lost, with its volume.
  highlyAvailable: false
  # A Secret whose key `password` holds letters and digits. Empty to have one generated.
  passwordSecret: ""
  # When it is full, writes are refused. Keep it at half of the memory limit, since rewriting the
  # log can double the memory in use.
  maxMemory: 512mb
  storage:
    size: 8Gi
    # Empty for the cluster's default.
    className: ""
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }
  # Setting url or urlSecret replaces the chart's own Redis.
  external:
    # redis://HOST:PORT, or redis+sentinel://HOST:PORT,HOST:PORT/NAME, with no password. See
    # docs/failover.md for TLS, Valkey and several hosts.
    url: ""
    # A Secret whose key `url` holds the URL with its password.
    urlSecret: ""
    # A Secret whose key `ca.crt` holds a private certificate authority.
    caSecret: ""
    # Whether the URL is a node of a Redis Cluster.
    cluster: false

nats:
  image: docker.io/library/nats:2.15-alpine
  # A cluster of three.
  highlyAvailable: false
  passwordSecret: ""
  storage:
    size: 1Gi
    className: ""
  resources:
    requests: { cpu: 50m, memory: 64Mi }
    limits: { memory: 512Mi }
  external:
    # nats://HOST:PORT, or tls:// for TLS. Separate the nodes of a cluster with commas.
    url: ""
    urlSecret: ""
    caSecret: ""
    # Copies of each queue in a NATS cluster.
    replicas: 1
    # For KEDA: the monitoring port, as http://HOST:PORT or https://, and the account. For a
    # cluster, name its headless Service, since KEDA asks each node at NODE.HOST.
    monitoringUrl: ""
    account: $G

# The archive's database, which holds the finished games.
postgres:
  # The volume fits one major version. The archive's pg_dump is 18, and refuses a newer server.
  image: docker.io/library/postgres:18-alpine
  passwordSecret: ""
  # Its own cache. Keep it at a quarter of the memory limit.
  sharedBuffers: 256MB
  storage:
    size: 8Gi
    # Empty for Redis's, else NATS's, else the cluster's default.
    className: ""
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }
  external:
    # postgresql://USER@HOST:PORT/DATABASE, with no password. It takes psql's ?sslmode= and the rest.
    url: ""
    urlSecret: ""
    # With this, TLS is required and the server's name is checked, unless the URL has an sslmode.
    caSecret: ""

# Runs `outflank backup` onto a volume.
backups:
  enabled: false
  # As in cron.
  schedule: "17 3 * * *"
  timeZone: Etc/UTC
  # The newest backups. Older ones are deleted.
  keep: 7
  # A run that takes longer is ended, so that it can't hold up the next.
  deadlineSeconds: 7200
  # A PersistentVolumeClaim of yours. Empty to have one made, which outlives the release.
  existingClaim: ""
  storage:
    size: 20Gi
    className: ""
  resources:
    requests: { cpu: 100m, memory: 128Mi }
    # A restore from the volume holds all of Redis's data in memory.
    limits: { memory: 1Gi }

networkPolicy:
  enabled: true
  # Who may reach the site, as NetworkPolicy peers. Empty for anyone.
  siteFrom: []
  # Who may read metrics.
  metricsFrom:
    - namespaceSelector: {}
  # Egress rules for the pods that use an external store or trace collector.
  externalEgress:
    - {}
  # Egress rules for profile, which calls the browsers' push services. Empty to send no notifications.
  pushEgress:
    - ports: [{ port: 443 }]
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock:
            cidr: 2000::/3

monitoring:
  # These two need the Prometheus operator.
  serviceMonitor:
    enabled: false
    interval: 15s
  alerts:
    enabled: false
  # Whatever your Prometheus selects those two by.
  labels: {}
  # A ConfigMap for Grafana's dashboard sidecar.
  dashboard:
    enabled: false

tracing:
  # An OTLP/HTTP collector, such as http://collector.tracing:4318. Empty for no tracing.
  endpoint: ""
  sampleRatio: 0.01

logLevel: info
# More environment variables for every service, as in a container's `env`. See docs/running.md.
extraEnv: []

# How long a pod keeps serving after it is told to stop. gRPC clients look for new pods every 30 s,
# and DNS caches and load balancers can lag as much.
drainSeconds: 35

# For every pod, the stores' too.
pods:
  annotations: {}
  labels: {}
  nodeSelector: {}
  tolerations: []
  priorityClassName: ""
  # Set these to null where the platform assigns them, as OpenShift does.
  securityContext:
    runAsUser: 10001
    runAsGroup: 10001
    fsGroup: 10001

# Lets `skaffold dev` copy files into the services' containers.
development: false
