-- The one way in which a tournament changes. Returns 0, having done nothing, if it no longer has
-- the expected stamp.
-- KEYS: the tournament, the due set, the listed set
-- ARGV: id, expected stamp, new stamp ('' to delete it), when it is due, whether that may be later
--       than it was, its score among the listed ('' to be out), then a field and a value for each
--       part that changed ('' to delete it)
local id, expected, stamp = ARGV[1], ARGV[2], ARGV[3]
local found = redis.call('HGET', KEYS[1], 'stamp') or ''
if found ~= expected then
  return found == stamp and 1 or 0 -- this very call may have run before
end

if stamp == '' then
  redis.call('DEL', KEYS[1])
  redis.call('ZREM', KEYS[2], id)
  redis.call('ZREM', KEYS[3], id)
  return 1
end

-- A full Redis refuses this, and so the whole script.
redis.call('ZADD', KEYS[2], ARGV[5] == '1' and 'CH' or 'LT', ARGV[4], id)
if ARGV[6] == '' then
  redis.call('ZREM', KEYS[3], id)
else
  redis.call('ZADD', KEYS[3], ARGV[6], id)
end
if stamp ~= expected then
  redis.call('HSET', KEYS[1], 'stamp', stamp)
end
for field = 7, #ARGV, 2 do
  if ARGV[field + 1] == '' then
    redis.call('HDEL', KEYS[1], ARGV[field])
  else
    redis.call('HSET', KEYS[1], ARGV[field], ARGV[field + 1])
  end
end
return 1
