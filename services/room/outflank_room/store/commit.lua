-- The one way in which a room changes. Returns 0, having done nothing, if it is no longer at the
-- expected version, or was read from another server. A script that fails is not rolled back, so
-- nothing after the check can fail.
-- KEYS: the room, then its shard's sorted sets: due, and the indexes
-- ARGV: id, expected version, expected server, action, new version, state,
--       a score for each sorted set ('' to be out of it),
--       then a field and a value for each lease that changed ('' to delete it)
local room, id, expected, read_from, action, version, state = KEYS[1], unpack(ARGV, 1, 6)

if (redis.call('HGET', room, 'version') or '0') ~= expected or server() ~= read_from then
  return 0
end

if action == 'delete' then
  redis.call('DEL', room)
elseif action == 'store' then
  redis.call('HSET', room, 'version', version, 'state', state)
end

if action ~= 'renew' then
  for set = 2, #KEYS do
    local score = ARGV[5 + set]
    if score == '' then
      redis.call('ZREM', KEYS[set], id)
    else
      redis.call('ZADD', KEYS[set], score, id)
    end
  end
end

for field = 6 + #KEYS, #ARGV, 2 do
  if ARGV[field + 1] == '' then
    redis.call('HDEL', room, ARGV[field])
  else
    redis.call('HSET', room, ARGV[field], ARGV[field + 1])
  end
end
return 1
