-- Puts a player in one queue and takes them out of the others, unless they have a claim to a game:
-- then it does nothing, and returns 0. A renewal yields to another queue, and returns -1.
-- KEYS: the player's claim, the queue to join, the other queues of its lane
-- ARGV: player id, Seeker, how long the queue outlives its last seeker, 1 for a renewal
if redis.call('EXISTS', KEYS[1]) == 1 then
  return 0
end
for other = 3, ARGV[4] == '1' and #KEYS or 0 do
  if redis.call('HEXISTS', KEYS[other], ARGV[1]) == 1 then
    return -1
  end
end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[2], ARGV[3])
for other = 3, #KEYS do
  redis.call('HDEL', KEYS[other], ARGV[1])
end
return 1
