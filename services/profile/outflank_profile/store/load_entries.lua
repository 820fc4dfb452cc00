-- Some of a player's history, and when the last game ended that has left it for the archive.
-- KEYS: the player, their games
-- ARGV: the earliest and the latest end
return {
  tonumber(redis.call('HGET', KEYS[1], 'archived_through') or 0),
  redis.call('ZRANGE', KEYS[2], ARGV[1], ARGV[2], 'BYSCORE', 'WITHSCORES'),
}
