-- Which of some players are online.
-- KEYS: sets of players by when each was last noted
-- ARGV: how long a note holds, then the players' ids
local found = {}
for index = 2, #ARGV do
  for _, key in ipairs(KEYS) do
    if now - (redis.call('ZSCORE', key, ARGV[index]) or 0) < tonumber(ARGV[1]) then
      found[#found + 1] = ARGV[index]
    end
  end
end
return found
