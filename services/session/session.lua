-- The methods of Store, on one shard of the sessions. Times are in microseconds.
-- KEYS[1] is a hash of each session's fields, and of the shard's size in "bytes".
-- KEYS[2] and KEYS[3] are sorted sets of session ids, by last use and by the age of their bids.
-- ARGV is method, session id, the three Limits, an entry's overhead, and two arguments.
-- It returns the error's code or '', the conversation and the bids.
local data, used, made = KEYS[1], KEYS[2], KEYS[3]
local method, id, first, second = ARGV[1], ARGV[2], ARGV[7], ARGV[8]
local session_ttl, bids_ttl, most_bytes, overhead = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]

local function get(session, field)
  return redis.call('HGET', data, session .. ':' .. field) or ''
end

local function grow(bytes)
  if bytes ~= 0 then
    redis.call('HINCRBY', data, 'bytes', bytes)
  end
end

-- put stores a counted field, and deletes one that is empty.
local function put(session, field, value)
  local name = session .. ':' .. field
  grow(#value - redis.call('HSTRLEN', data, name))
  if value == '' then
    redis.call('HDEL', data, name)
  else
    redis.call('HSET', data, name, value)
  end
end

local function drop_bids(session)
  if redis.call('ZREM', made, session) == 1 then
    put(session, 'bids', '')
  end
end

local function drop(session)
  drop_bids(session)
  put(session, 'conversation', '')
  redis.call('HDEL', data, session .. ':intent', session .. ':round')
  grow(-overhead * redis.call('ZREM', used, session))
end

for _, session in ipairs(redis.call('ZRANGEBYSCORE', made, '-inf', now - bids_ttl)) do
  drop_bids(session)
end
for _, session in ipairs(redis.call('ZRANGEBYSCORE', used, '-inf', now - session_ttl)) do
  drop(session)
end
while tonumber(redis.call('HGET', data, 'bytes') or 0) > most_bytes do
  local oldest = redis.call('ZRANGE', used, 0, 0)[1]
  if oldest then
    drop(oldest)
  else -- Redis has evicted the set, so nothing in the hash can be reached
    redis.call('UNLINK', data)
  end
end

if method ~= 'save' and redis.call('HEXISTS', data, id .. ':intent') == 0 then
  return {'unknown-session', '', ''}
end
grow(overhead * redis.call('ZADD', used, now, id))

local answer = {'', '', ''}
if method == 'save' then
  if get(id, 'intent') ~= first or first == '' then
    redis.call('HSET', data, id .. ':intent', first, id .. ':round', '')
    drop_bids(id)
  end
  put(id, 'conversation', second)
elseif method == 'load' then
  answer = {'', get(id, 'conversation'), first == '1' and get(id, 'bids') or ''}
elseif method == 'begin' then
  redis.call('HSET', data, id .. ':round', first)
  drop_bids(id)
  answer[2] = get(id, 'conversation')
elseif get(id, 'round') == first then
  put(id, 'bids', second)
  redis.call('ZADD', made, now, id)
else
  answer[1] = 'stale-round'
end

for _, key in ipairs(KEYS) do
  redis.call('PEXPIRE', key, math.ceil(session_ttl / 1000))
end
return answer
