-- Store.Take, in microseconds.
-- KEYS[1] is a hash of the time at which each bucket is full again.
-- KEYS[2] is a sorted set of the leases, scored by when they lapse.
-- ARGV is lease, its TTL, the most leases; then budget, cost, limit, toll for each draw.
-- It returns granted, leases, first lapse; then each draw's debt.
local buckets, leases = KEYS[1], KEYS[2]
local lease, ttl, most = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]

local function keep(key, micros)
  local millis = math.ceil(micros / 1000)
  if redis.call('PTTL', key) < millis then
    redis.call('PEXPIRE', key, millis)
  end
end

local count = 0
if most > 0 then
  redis.call('ZREMRANGEBYSCORE', leases, '-inf', now)
  count = redis.call('ZCARD', leases)
end

local granted = ttl == 0 or count < most
local draws = {}
for i = 4, #ARGV, 4 do
  local draw = {budget = ARGV[i], cost = tonumber(ARGV[i + 1]), toll = ARGV[i + 3] == '1'}
  draw.debt = math.max((redis.call('HGET', buckets, draw.budget) or 0) - now, 0)
  draw.fits = draw.cost <= 0 or draw.debt + draw.cost <= tonumber(ARGV[i + 2])
  granted = granted and draw.fits
  draws[#draws + 1] = draw
end

local answer, longest = {granted and 1 or 0, 0, 0}, nil
for _, draw in ipairs(draws) do
  if draw.cost ~= 0 and (granted or draw.toll and draw.fits) then
    draw.debt = math.max(draw.debt + draw.cost, 0)
    redis.call('HSET', buckets, draw.budget, now + draw.debt)
    longest = math.max(longest or 0, draw.debt)
  end
  answer[#answer + 1] = draw.debt
end
if longest then
  keep(buckets, longest)
end

if granted and ttl > 0 then
  count = count + redis.call('ZADD', leases, now + ttl, lease)
  keep(leases, ttl)
elseif granted and lease ~= '' then
  count = count - redis.call('ZREM', leases, lease)
end
if count > 0 then
  answer[2], answer[3] = count, redis.call('ZRANGE', leases, 0, 0, 'WITHSCORES')[2] - now
end
return answer
