-- Counts one more in a fixed window. Returns the count, and the seconds that the window has left.
-- KEYS: the counter
-- ARGV: the window's length in seconds
local count = redis.call('INCR', KEYS[1])
if count == 1 then
  redis.call('EXPIRE', KEYS[1], ARGV[1])
end
return {count, redis.call('TTL', KEYS[1])}
