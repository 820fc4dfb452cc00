"""`outflank load`: a crowd of players on real sockets, and what it cost the site."""
