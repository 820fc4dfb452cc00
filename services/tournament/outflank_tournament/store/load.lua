-- KEYS: the tournament
-- ARGV: the stamp of the copy that the caller has. While that holds, the fields are left out.
local stamp = redis.call('HGET', KEYS[1], 'stamp') or ''
return {now, stamp, stamp == ARGV[1] and {} or redis.call('HGETALL', KEYS[1])}
