-- The pulse. A script, since those go in batches, and on a busy site every move may ask at once.
-- KEYS: the pulse
return redis.call('HGETALL', KEYS[1])
