-- Stores a player's record, and with it the marker of the game that changed it, if one did.
-- Returns 0, having done nothing, if the record is no longer at the expected revision.
-- KEYS: the player, their games
-- ARGV: expected revision, record, and optionally the game's id and when it ended
if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= ARGV[1] then
  return 0
end
redis.call('HSET', KEYS[1], 'revision', ARGV[1] + 1, 'record', ARGV[2])
if ARGV[3] then
  redis.call('ZADD', KEYS[2], ARGV[4], ARGV[3])
end
return 1
