-- Takes a player out of some queues.
-- KEYS: the queues
-- ARGV: player id
for _, queue in ipairs(KEYS) do
  redis.call('HDEL', queue, ARGV[1])
end
