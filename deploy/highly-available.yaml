# With production.yaml, on three nodes or more: losing any one of them loses no move.
redis: { highlyAvailable: true }
nats: { highlyAvailable: true }
