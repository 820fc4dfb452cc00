-- Writes one player's scores. They are absolute, so writing them again is harmless.
-- KEYS: leaderboards
-- ARGV: player id, then for each board a score ('' to be off it) and when it expires ('' for never)
for index, board in ipairs(KEYS) do
  local score, expires = ARGV[2 * index], ARGV[2 * index + 1]
  if score == '' then
    redis.call('ZREM', board, ARGV[1])
  else
    redis.call('ZADD', board, score, ARGV[1])
    if expires ~= '' then
      redis.call('PEXPIREAT', board, expires)
    end
  end
end
