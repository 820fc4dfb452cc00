-- Renews one gateway's leases in some rooms of one shard, and returns each room's version.
-- KEYS: the rooms
-- ARGV: the length of a lease, then for each room its lease fields, joined by commas
local lease = string.format('%d %d', now, now + ARGV[1])
local versions = {}
for index, room in ipairs(KEYS) do
  local version = redis.call('HGET', room, 'version')
  versions[index] = tonumber(version or 0)
  if version then
    for field in string.gmatch(ARGV[index + 1], '[^,]+') do
      redis.call('HSET', room, field, lease)
    end
  end
end
return versions
