-- A pairing's room is made, or never will be. Its claims then keep only the room's id, and so no
-- copy of anyone's name, or they end.
-- KEYS: the unopened pairings, the two claims
-- ARGV: the room's id, the Pairing in full, the same in brief ('' to end the claims)
redis.call('HDEL', KEYS[1], ARGV[1])
for claim = 2, #KEYS do
  if redis.call('GET', KEYS[claim]) == ARGV[2] then
    if ARGV[3] == '' then
      redis.call('DEL', KEYS[claim])
    else
      redis.call('SET', KEYS[claim], ARGV[3], 'KEEPTTL')
    end
  end
end
