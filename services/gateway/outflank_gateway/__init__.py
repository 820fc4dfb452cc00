"""The gateway: the HTTP and WebSocket API, and the site. It holds no game state."""
