-- Takes the rooms that are due, with how late each is. They stay in the set, due again shortly,
-- so that a room is not forgotten if this timer dies before the room service has rescheduled it.
-- KEYS: a shard's due set
-- ARGV: how many at most, when to try them again
local due = redis.call('ZRANGE', KEYS[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, ARGV[1], 'WITHSCORES')
for index = 1, #due, 2 do
  redis.call('ZADD', KEYS[1], now + ARGV[2], due[index])
  due[index + 1] = now - due[index + 1]
end
return due
