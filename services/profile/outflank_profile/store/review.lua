-- Stores a review if it has got further than the stored one. Returns 0 if its game isn't here.
-- KEYS: the game, its review
-- ARGV: its progress, the Review
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
if tonumber(redis.call('HGET', KEYS[2], 'moves') or -1) < tonumber(ARGV[1]) then
  redis.call('HSET', KEYS[2], 'moves', ARGV[1], 'review', ARGV[2])
end
return 1
