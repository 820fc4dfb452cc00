-- Lets go of a game in a player's history, which the archive has.
-- KEYS: the player, their games, their ratings
-- ARGV: when the game ended, its HistoryEntry, '1' if it moved their rating
if redis.call('ZREM', KEYS[2], ARGV[2]) == 0 then
  return
end
if ARGV[3] == '1' then
  redis.call('ZREMRANGEBYSCORE', KEYS[3], ARGV[1], ARGV[1])
end
if tonumber(redis.call('HGET', KEYS[1], 'archived_through') or 0) < tonumber(ARGV[1]) then
  redis.call('HSET', KEYS[1], 'archived_through', ARGV[1])
end
