-- Gives an account its one entry among the ordered names, or none.
-- KEYS: the ordered names, each account's entry by its id
-- ARGV: id, the entry ('' for none)
local old = redis.call('HGET', KEYS[2], ARGV[1])
if old == ARGV[2] then
  return
end
if old then
  redis.call('ZREM', KEYS[1], old)
  redis.call('HDEL', KEYS[2], ARGV[1])
end
if ARGV[2] ~= '' then
  redis.call('ZADD', KEYS[1], 0, ARGV[2])
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
end
