-- Records a heartbeat, and the end of an outage if the one before it was too long ago.
-- KEYS: the pulse
-- ARGV: whose heartbeat it is, the longest gap that is no outage
local last = redis.call('HGET', KEYS[1], ARGV[1])
if not last or now - last > tonumber(ARGV[2]) then
  redis.call('HSET', KEYS[1], 'resumed', now)
end
redis.call('HSET', KEYS[1], ARGV[1], now)
return redis.call('HMGET', KEYS[1], 'gateway', 'timer', 'resumed')
