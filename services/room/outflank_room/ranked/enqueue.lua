-- Puts a player in the ranked queue, unless they have a claim to a game: then returns that.
-- KEYS: the queue, the player's claim
-- ARGV: player id, Seeker ('' to leave the queue), then the ids of others who have left
local claim = redis.call('GET', KEYS[2])
if claim then
  return claim
end
if ARGV[2] == '' then
  redis.call('HDEL', KEYS[1], ARGV[1])
else
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
  redis.call('EXPIRE', KEYS[1], 60)
end
for other = 3, #ARGV do
  redis.call('HDEL', KEYS[1], ARGV[other])
end
return false
