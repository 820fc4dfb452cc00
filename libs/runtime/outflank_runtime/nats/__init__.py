"""NATS: the bus, and the work queues."""
