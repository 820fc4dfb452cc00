-- Notes that some players are online now, and forgets those who no longer are.
-- KEYS: players by when each was last noted
-- ARGV: how long a note holds, then the players' ids
for index = 2, #ARGV do
  redis.call('ZADD', KEYS[1], now, ARGV[index])
end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[1])
