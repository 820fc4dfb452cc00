-- Lets go of a game that the archive has. Returns 0 if its review has got further since.
-- KEYS: the game, its review
-- ARGV: the progress of the archive's review, or -1 if none was sent
if tonumber(redis.call('HGET', KEYS[2], 'moves') or -1) > tonumber(ARGV[1]) then
  return 0
end
redis.call('UNLINK', KEYS[1], KEYS[2])
return 1
