-- Gives two players a claim to one live game, unless either has a claim already.
-- KEYS: the unopened pairings, the two claims, then the live queues
-- ARGV: the room's id, the Pairing, the claims' life in milliseconds, both players' ids
if redis.call('EXISTS', KEYS[2], KEYS[3]) > 0 then
  return
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('SET', KEYS[2], ARGV[2], 'PX', ARGV[3])
redis.call('SET', KEYS[3], ARGV[2], 'PX', ARGV[3])
for queue = 4, #KEYS do
  redis.call('HDEL', KEYS[queue], ARGV[4], ARGV[5])
end
