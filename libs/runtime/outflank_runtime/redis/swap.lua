-- Sets a key only if it still holds what the caller read. '' stands for no value, either way.
-- KEYS: the key
-- ARGV: the expected value, the new one
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then
  return 0
end
if ARGV[2] == '' then
  redis.call('DEL', KEYS[1])
else
  redis.call('SET', KEYS[1], ARGV[2], 'KEEPTTL')
end
return 1
