-- A room and its leases, with the time at which they were read, and the server that read them.
-- KEYS: the room
return {now, server(), redis.call('HGETALL', KEYS[1])}
