-- Notes one gateway's counts, and returns for each the sum of the other gateways' that still stand.
-- KEYS: a hash for each count, from a gateway's id to its count and when that lapses
-- ARGV: the gateway's id, then for each count its value and its life in milliseconds
local gateway, sums = ARGV[1], {}
for index, key in ipairs(KEYS) do
  local last = now + ARGV[2 * index + 1]
  redis.call('HSET', key, gateway, string.format('%d %d', ARGV[2 * index], last))
  local fields = redis.call('HGETALL', key)
  sums[index] = 0
  for field = 1, #fields, 2 do
    local count, lapses = string.match(fields[field + 1], '(%d+) (%d+)')
    if tonumber(lapses) <= now then
      redis.call('HDEL', key, fields[field])
    elseif fields[field] ~= gateway then
      sums[index] = sums[index] + count
      last = math.max(last, tonumber(lapses))
    end
  end
  redis.call('PEXPIREAT', key, string.format('%d', last))
end
return sums
