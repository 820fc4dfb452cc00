-- A room and its leases, with the time at which they were read.
-- KEYS: the room
return {now, redis.call('HGETALL', KEYS[1])}
