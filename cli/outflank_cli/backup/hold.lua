-- Takes, renews or gives up a key that one backup or restore holds. Returns 0 if another has it.
-- KEYS: the key
-- ARGV: the expected value, the new one ('' stands for none, either way), SET's options
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then
  return 0
end
-- A full Redis runs a script that starts by removing.
redis.call('DEL', KEYS[1])
if ARGV[2] ~= '' then
  redis.call('SET', KEYS[1], unpack(ARGV, 2))
end
return 1
