-- Records a heartbeat, and the end and length of an outage if the one before it was too long ago.
-- KEYS: the pulse
-- ARGV: 'gateway' or 'timer', the longest gap that is no outage, the gateway's id or '',
--       1 to end an outage whatever the gap, how long a silent gateway is remembered
local pulse, source, gap, id = KEYS[1], ARGV[1], tonumber(ARGV[2]), ARGV[3]

local last = redis.call('HGET', pulse, source)
if not last or now - last > gap or ARGV[4] == '1' then
  -- It began with the older of the two last beats, unless that much is in the total already.
  local before = redis.call('HMGET', pulse, 'gateway', 'timer', 'resumed')
  if before[1] and before[2] then
    local began = math.max(math.min(before[1], before[2]), before[3] or 0)
    redis.call('HINCRBY', pulse, 'downtime', math.max(0, now - began))
  end
  redis.call('HSET', pulse, 'resumed', now)
end
redis.call('HSET', pulse, source, now)

if id ~= '' then
  -- Each gateway has a field of its own: its last heartbeat, and when its last silence ended.
  local own, resumed = 'gateway:' .. id, now
  local fields = redis.call('HGETALL', pulse)
  for index = 1, #fields, 2 do
    local beat, since = string.match(fields[index + 1], '(%d+) (%d+)')
    if fields[index] == own and now - beat <= gap then
      resumed = since
    elseif beat and now - beat > tonumber(ARGV[5]) then
      redis.call('HDEL', pulse, fields[index])
    end
  end
  redis.call('HSET', pulse, own, string.format('%d %d', now, resumed))
end
return redis.call('HGETALL', pulse)
