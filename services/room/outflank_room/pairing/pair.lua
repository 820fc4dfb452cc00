-- Moves pairs of players from a queue to their games, each if both are still in it. A player is
-- never in a queue while they hold a claim, so nobody is paired twice. Says which were moved.
-- KEYS: the queue, the unopened pairings, then each pair's two claims
-- ARGV: the claims' life in milliseconds, then for each pair both ids, a room's id and the Pairing
local queue, moved = KEYS[1], {}
for pair = 1, #KEYS / 2 - 1 do
  local first, second, room, pairing = unpack(ARGV, 4 * pair - 2, 4 * pair + 1)
  moved[pair] = redis.call('HEXISTS', queue, first) * redis.call('HEXISTS', queue, second)
  if moved[pair] == 1 then
    redis.call('HSET', KEYS[2], room, pairing)
    redis.call('SET', KEYS[2 * pair + 1], pairing, 'PX', ARGV[1])
    redis.call('SET', KEYS[2 * pair + 2], pairing, 'PX', ARGV[1])
    redis.call('HDEL', queue, first, second)
  end
end
return moved
