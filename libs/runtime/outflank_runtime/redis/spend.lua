-- Counts one more in a fixed window. Returns the count, and the seconds that the window has left.
-- KEYS: the counter; this call's receipt, by which it counts once though it is sent again
-- ARGV: the window's length in seconds; the most that are allowed in it; how long a receipt lasts
-- A full Redis runs a script whose first write adds nothing. Limits must hold then too, since
-- deleting an account takes its password.
local left = redis.call('PTTL', KEYS[1])
left = left > 0 and left or ARGV[1] * 1000
redis.call('PEXPIRE', KEYS[1], left)
local count = tonumber(redis.call('GET', KEYS[2]))
if not count then
  count = redis.call('INCR', KEYS[1])
  redis.call('PEXPIRE', KEYS[1], left)
  -- A flood that is refused leaves nothing behind.
  if count <= tonumber(ARGV[2]) then
    redis.call('SET', KEYS[2], count, 'EX', ARGV[3])
  end
end
return {count, math.ceil(left / 1000)}
