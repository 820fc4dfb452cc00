"""NATS: the bus, the work queues and the journals."""
