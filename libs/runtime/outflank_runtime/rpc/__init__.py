"""gRPC between the services."""
