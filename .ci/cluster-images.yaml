# The throwaway cluster has no registry. The Dockerfile's `stores` stage holds all three.
image: { repository: localhost/outflank, tag: dev, pullPolicy: Never }
redis: { image: localhost/stores:dev }
nats: { image: localhost/stores:dev }
postgres: { image: localhost/stores:dev }
