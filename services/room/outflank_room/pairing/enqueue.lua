-- Puts a player in one queue and takes them out of the others, unless they have a claim to a game:
-- then it does nothing, and returns 0.
-- KEYS: the player's claim, the queue to join, the other queues of its lane
-- ARGV: player id, Seeker, how long the queue outlives its last seeker
if redis.call('EXISTS', KEYS[1]) == 1 then
  return 0
end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[2], ARGV[3])
for other = 3, #KEYS do
  redis.call('HDEL', KEYS[other], ARGV[1])
end
return 1
