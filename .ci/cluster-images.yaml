# The throwaway cluster has no registry. Its base image holds Debian's Redis and NATS.
image: { repository: localhost/outflank, tag: dev, pullPolicy: Never }
redis: { image: localhost/base:dev }
nats: { image: localhost/base:dev }
