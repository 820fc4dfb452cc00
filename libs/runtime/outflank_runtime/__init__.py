"""What every service needs, once: settings, gRPC, Redis, NATS, telemetry and shutdown."""
