-- Ends a claim and stores the conduct that its game led to, together, so that a game counts once.
-- KEYS: the claim, the player's conduct
-- ARGV: the claim as it was read, the new Conduct, its life in milliseconds
if redis.call('GET', KEYS[1]) == ARGV[1] then
  redis.call('DEL', KEYS[1])
  redis.call('SET', KEYS[2], ARGV[2], 'PX', ARGV[3])
end
