-- Moves two players from the ranked queue to one game, if both are still in it. A player is never
-- in the queue while they hold a claim, so nobody is paired twice.
-- KEYS: the queue, each player's claim
-- ARGV: each player's id, Pairing, the claims' life in milliseconds
if redis.call('HEXISTS', KEYS[1], ARGV[1]) + redis.call('HEXISTS', KEYS[1], ARGV[2]) < 2 then
  return 0
end
redis.call('SET', KEYS[2], ARGV[3], 'PX', ARGV[4])
redis.call('SET', KEYS[3], ARGV[3], 'PX', ARGV[4])
redis.call('HDEL', KEYS[1], ARGV[1], ARGV[2])
return 1
