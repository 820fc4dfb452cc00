-- Notes a room as one of a player's own, and forgets the least of them past a number.
-- KEYS: the player's rooms
-- ARGV: room id, how many to keep, for how long
redis.call('ZADD', KEYS[1], now, ARGV[1])
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -ARGV[2] - 1)
redis.call('PEXPIRE', KEYS[1], ARGV[3])
