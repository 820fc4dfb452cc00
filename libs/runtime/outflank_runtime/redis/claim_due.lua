-- Takes what is due, with how late each is. They stay in the set, due again shortly, so that none
-- is forgotten if the taker dies before rescheduling it. Also says how soon the next is due.
-- KEYS: a sorted set of ids by when each is due
-- ARGV: how many at most, when to try them again
local due = redis.call('ZRANGE', KEYS[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, ARGV[1], 'WITHSCORES')
for index = 1, #due, 2 do
  redis.call('ZREM', KEYS[1], due[index]) -- a full Redis runs a script that starts by removing
  redis.call('ZADD', KEYS[1], now + ARGV[2], due[index])
  due[index + 1] = now - due[index + 1]
end
local soonest = redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]
return {due, math.min(soonest and soonest - now or math.huge, ARGV[2] + 0)}
