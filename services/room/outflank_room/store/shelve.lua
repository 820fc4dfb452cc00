-- Moves some of a player's rooms to other shelves, unless they were claimed again meanwhile.
-- KEYS: the player's rooms
-- ARGV: for each room its id, the score that was read, and the new one
for index = 1, #ARGV, 3 do
  if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[index])) == tonumber(ARGV[index + 1]) then
    redis.call('ZREM', KEYS[1], ARGV[index]) -- a full Redis runs a script that starts by removing
    redis.call('ZADD', KEYS[1], ARGV[index + 2], ARGV[index])
  end
end
