-- Changes or removes seekers, each only if it is still as the caller read it.
-- KEYS: the queue
-- ARGV: for each a player's id, the Seeker that was read, and the new one ('' to remove it)
for index = 1, #ARGV, 3 do
  if redis.call('HGET', KEYS[1], ARGV[index]) == ARGV[index + 1] then
    redis.call('HDEL', KEYS[1], ARGV[index])
    if ARGV[index + 2] ~= '' then
      redis.call('HSET', KEYS[1], ARGV[index], ARGV[index + 2])
    end
  end
end
