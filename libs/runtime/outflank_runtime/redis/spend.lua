-- Counts one more in a fixed window. Returns the count, and the seconds that the window has left.
-- KEYS: the counter
-- ARGV: the window's length in seconds
-- A full Redis runs a script whose first write adds nothing. Limits must hold then too, since
-- deleting an account takes its password.
local left = redis.call('PTTL', KEYS[1])
left = left > 0 and left or ARGV[1] * 1000
redis.call('PEXPIRE', KEYS[1], left)
local count = redis.call('INCR', KEYS[1])
redis.call('PEXPIRE', KEYS[1], left)
return {count, math.ceil(left / 1000)}
