-- The time, and the seekers in each of some queues.
-- KEYS: the queues
local found = {}
for index, queue in ipairs(KEYS) do
  found[index] = redis.call('HVALS', queue)
end
return {now, found}
