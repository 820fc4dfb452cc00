-- The one way in which a player changes: the record, when it next needs upkeep, and the marker of
-- the game that changed it, together. Returns 0, having done nothing, if another commit came first.
-- KEYS: the player, their games, their ratings, their shard's upkeep set
-- ARGV: id, expected revision, action, record, when upkeep is due ('' for never),
--       and for a game: when it ended, its HistoryEntry, and for a ranked one its RatingPoint
local id, expected, action, record, due = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]

if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= expected then
  -- The client may have sent this very commit twice. Two games can make the very same record,
  -- so for a game only its marker can tell, and the caller looks for that.
  return not ARGV[7] and redis.call('HGET', KEYS[1], 'record') == record and 1 or 0
end

-- A full Redis runs a script that starts by removing, so what adds nothing is never refused.
if not ARGV[7] and #record <= redis.call('HSTRLEN', KEYS[1], 'record') then
  redis.call('ZREM', KEYS[4], id)
end
if action == 'store' then
  redis.call('HSET', KEYS[1], 'revision', expected + 1, 'record', record)
elseif action == 'delete' then
  redis.call('UNLINK', KEYS[1], KEYS[2], KEYS[3])
end
if due == '' then
  redis.call('ZREM', KEYS[4], id)
else
  redis.call('ZADD', KEYS[4], due, id)
end
if ARGV[7] then
  redis.call('ZADD', KEYS[2], ARGV[6], ARGV[7])
end
if ARGV[8] then
  redis.call('ZADD', KEYS[3], ARGV[6], ARGV[8])
end
return 1
