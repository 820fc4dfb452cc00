"""The built site, and what a chat app shows for its links."""
