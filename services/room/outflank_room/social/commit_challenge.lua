-- The one way in which a challenge changes. Returns 0, having done nothing, if it is no longer as
-- it was read, or if it is being accepted for a live game and a player has a claim to another.
-- KEYS: the challenge, the due set, the maker's list, the taker's list,
--       and on acceptance: the unopened pairings, then for a live game the claims and the queues
-- ARGV: id, the challenge as it was read (or ''), the new one, its life in milliseconds,
--       when it is due ('' once it has ended), its place in the lists, their length,
--       and on acceptance: the room's id, the Pairing, the claims' life, both players' ids,
--       and for a live game how many claims there are
local id, due = ARGV[1], ARGV[5]
local last_claim = 5 + (ARGV[13] or 0)
local stored = redis.call('GET', KEYS[1]) or ''
if stored ~= ARGV[2] then
  return stored == ARGV[3] and 1 or 0 -- the client may have sent this very commit twice
end
if last_claim > 5 and redis.call('EXISTS', unpack(KEYS, 6, last_claim)) > 0 then
  return 0
end

redis.call('SET', KEYS[1], ARGV[3], 'PX', ARGV[4])
if due == '' then
  for set = 2, 4 do
    redis.call('ZREM', KEYS[set], id)
  end
else
  redis.call('ZADD', KEYS[2], due, id)
  for list = 3, 4 do
    redis.call('ZADD', KEYS[list], ARGV[6], id)
    redis.call('ZREMRANGEBYRANK', KEYS[list], 0, -ARGV[7] - 1)
  end
end

if KEYS[5] then
  redis.call('HSET', KEYS[5], ARGV[8], ARGV[9])
end
for claim = 6, last_claim do
  redis.call('SET', KEYS[claim], ARGV[9], 'PX', ARGV[10])
end
for queue = last_claim + 1, #KEYS do
  redis.call('HDEL', KEYS[queue], ARGV[11], ARGV[12])
end
return 1
