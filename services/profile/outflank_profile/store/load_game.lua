-- KEYS: the game, its review
return {redis.call('GET', KEYS[1]) or 0, redis.call('HGET', KEYS[2], 'review') or 0}
