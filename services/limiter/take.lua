-- Store.Take for several orders, in microseconds.
-- Each key is a client's. It holds two MessagePack maps: when each bucket is full again, and when
-- each lease lapses. The client's order is at the same place in ARGV, as strings and doubles:
-- lease, its TTL, the most leases, the count of charges; then budget, cost, limit, even_if_refused for each charge.
-- It returns little-endian doubles for each order: granted, leases, first lapse; then each charge's debt.
local call, pack, unpack_at, max = redis.call, struct.pack, struct.unpack, math.max
local time = call('TIME')
local now = time[1] * 1000000 + time[2]

-- prune drops the marks that have passed. It returns how many are left, the earliest and the latest.
local function prune(marks)
  local count, first, last = 0, math.huge, now
  for name, at in pairs(marks) do
    if at <= now then
      marks[name] = nil
    else
      count = count + 1
      if at < first then first = at end
      if at > last then last = at end
    end
  end
  return count, first, last
end

local names, costs, debts, owed, answers = {}, {}, {}, {}, {}
for k, key in ipairs(KEYS) do
  local stored, buckets, leases = call('GET', key)
  if stored then
    buckets, leases = cmsgpack.unpack(stored)
  else
    buckets = {}
  end
  local order = ARGV[k]
  local lease, ttl, most, charges, at = unpack_at('<sddd', order)
  local granted = ttl == 0 or (leases and prune(leases) or 0) < most
  for i = 1, charges do
    local limit, even_if_refused
    names[i], costs[i], limit, even_if_refused, at = unpack_at('<sddd', order, at)
    debts[i] = max((buckets[names[i]] or 0) - now, 0)
    local fits = costs[i] <= 0 or debts[i] + costs[i] <= limit
    granted, owed[i] = granted and fits, fits and even_if_refused == 1
  end

  local changed = granted and lease ~= ''
  if changed then
    leases = leases or {}
    leases[lease] = now + ttl
  end
  for i = 1, charges do
    if costs[i] ~= 0 and (granted or owed[i]) then
      debts[i] = max(debts[i] + costs[i], 0)
      buckets[names[i]], changed = now + debts[i], true
    end
  end

  local count, first, last = 0, now, now
  if leases then
    count, first, last = prune(leases)
  end
  if changed then
    local _, _, full = prune(buckets)
    call('SET', key, cmsgpack.pack(buckets, leases), 'PX', string.format('%d', (max(last, full) - now) / 1000 + 1))
  end
  answers[k] = pack('<ddd' .. string.rep('d', charges), granted and 1 or 0, count, count > 0 and first - now or 0, unpack(debts, 1, charges))
end
return table.concat(answers)
