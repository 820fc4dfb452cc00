-- Makes one kind of tie to another player, and ends the other kind. Returns 0 if there is no room.
-- KEYS: the player's ties of the new kind, and of the other
-- ARGV: the other player's id, how many ties of a kind there may be
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) and redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[2]) then
  return 0
end
redis.call('ZADD', KEYS[1], 'NX', now, ARGV[1])
redis.call('ZREM', KEYS[2], ARGV[1])
return 1
