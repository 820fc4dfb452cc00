"""What the services agree on. It knows no network and no store."""
