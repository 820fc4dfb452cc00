-- Changes one game's booking of the heavy pool. Returns a verdict, then what is booked in all and
-- what those who were lately turned away would add. Amounts are millionths of a slot.
-- KEYS: totals by name; each booking, as its amount and the totals that it is in; when each lapses
-- ARGV: the action; how much may be booked; the room, its player, level and address ('' if unknown);
--       the game's amount, its booking's life in milliseconds, and '1' if its player has a socket
local totals, bookings, lapses = KEYS[1], KEYS[2], KEYS[3]
local action, budget, room = ARGV[1], tonumber(ARGV[2]), 'room:' .. ARGV[3]
local player, level, address = 'player:' .. ARGV[4], 'level:' .. ARGV[5], 'address:' .. ARGV[6]
local amount, life, has_socket = tonumber(ARGV[7]), tonumber(ARGV[8]), ARGV[9] == '1'

-- Shares of the budget: the most for one player and for one address, and what any level is sure of.
local FOR_PLAYER, FOR_ADDRESS, FOR_LEVEL = 0.5, 0.75, 0.1
-- A page opens its socket within this time. After it, a game that nobody came to counts for less.
local DOUBT_MS, UNATTENDED = 2000, 0.4
-- Longer than anyone is told to wait.
local WISH_MS = 25000
local NO_ADDRESS = 'address:'
-- A game is booked under its room while it has a socket or is owed a reply. Otherwise it is under
-- its player, who thinks about one game at a time however many they have left open.
local doubt, wish = 'doubt:' .. player, 'wish:' .. player

local function total(name)
  return tonumber(redis.call('HGET', totals, name)) or 0
end

local function count(booking, sign)
  local size, names = string.match(booking, '(%d+) (.+)')
  for name in string.gmatch(names, '%S+') do
    if redis.call('HINCRBY', totals, name, sign .. size) == 0 then
      redis.call('HDEL', totals, name)
    end
  end
end

local function drop(id)
  local booking = redis.call('HGET', bookings, id)
  redis.call('ZREM', lapses, id)
  if booking then
    redis.call('HDEL', bookings, id)
    count(booking, '-')
  end
end

local function put(id, size, ms, names)
  local booking = string.format('%d %s', math.max(size, 1), names)
  drop(id)
  redis.call('HSET', bookings, id, booking)
  redis.call('ZADD', lapses, string.format('%d', now + ms), id)
  count(booking, '')
end

local function fits(name, share)
  return total(name) == 0 or total(name) + amount <= share * budget
end

local function is_fair()
  return fits(player, FOR_PLAYER) and (address == NO_ADDRESS or fits(address, FOR_ADDRESS))
end

for _, id in ipairs(redis.call('ZRANGEBYSCORE', lapses, '-inf', now, 'LIMIT', 0, 1000)) do
  drop(id)
end
local held = redis.call('HGET', bookings, room)
if address == NO_ADDRESS then
  address = string.match(held or redis.call('HGET', bookings, player) or '', 'address:%S*') or address
end
local names = table.concat({'all', level, player, address, has_socket and 'sockets' or 'plain'}, ' ')

local function free()
  drop(room)
  drop(player)
  drop(doubt)
end

local function begin()
  free()
  if not fits(level, FOR_LEVEL) then
    local is_full = total('all') + amount > budget
    if is_full or not is_fair() then
      if is_full then
        put(wish, amount, WISH_MS, 'wishes')
      end
      local may_clear = total('doubts') > 0 and total('all') - total('doubts') + amount <= budget
      return may_clear and 'soon' or is_full and 'full' or 'greedy'
    end
  end
  drop(wish)
  if has_socket then
    put(room, amount, life, names)
  else
    put(player, UNATTENDED * amount, life, names)
    put(doubt, (1 - UNATTENDED) * amount, DOUBT_MS, names .. ' doubts')
  end
end

-- A game that has begun goes on however full the pool is, unless its player has their share.
local function play()
  free()
  if not (held or fits(level, FOR_LEVEL) or is_fair()) then
    return 'greedy'
  end
  put(room, amount, life, names)
end

local function wait()
  if not held then
    return play()
  end
  redis.call('ZADD', lapses, 'GT', string.format('%d', now + life), room)
end

local function think()
  if held and string.find(held, ' plain', 1, true) then
    drop(room)
    put(player, amount, life, names)
  end
end

local actions = {begin = begin, play = play, wait = wait, think = think, free = free}
local verdict = actions[action] and actions[action]()
return {verdict or 'booked', total('all'), total('wishes')}
