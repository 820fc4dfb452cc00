"""The numbers. An address has room for a school, and no one pupil can use up its share."""

from outflank_gateway.limits.tallies import Quota

# In one window
REQUESTS_WITH_TOKEN = Quota("requests", 200, "requests")
REQUESTS_FROM_ADDRESS = Quota("requests-address", 5000, "requests from your network")
FRAMES_ON_SOCKET = Quota("frames", 150, "messages on this connection")
FRAMES_FROM_ADDRESS = Quota("frames-address", 6000, "messages from your network")

# At once
SOCKETS_OF_PLAYER = Quota("sockets", 20, "rooms open in your tabs")
OWN_SOCKETS = Quota("own-sockets", 20, "pages open in your tabs")
SOCKETS_FROM_ADDRESS = Quota("sockets-address", 500, "pages open on your network")
CONNECTIONS_FROM_ADDRESS = Quota("connections-address", 1500, "connections from your network")
