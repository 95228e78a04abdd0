-- A consumer group hands entries to any supervisor, in any order. So each entry is first filed,
-- in stream order, in its conversation's mailbox, and only the holder of that mailbox's lease
-- takes turns from it. Each operation is safe to run twice.

local INQUIRIES, GROUP, CURSOR, STARTS = 'haru:inquiries', 'supervisor', 'haru:filed', 'haru:starts'
local MEMORY_NOTES = 5

local function text_of(value)
  if type(value) == 'string' and #value <= 800 then return value end
  return ''
end

-- An entry with no readable conversation gets a mailbox of its own, on its way to haru:dead.
local function read(entry)
  local id, fields = entry[1], entry[2]
  local found = {id = id, fields = fields, box = '!' .. id, inquiry = '', customer = ''}
  for i = 1, #fields, 2 do
    if fields[i] == 'data' then
      local ok, value = pcall(cjson.decode, fields[i + 1])
      if ok and type(value) == 'table' and text_of(value.conversation_id) ~= '' then
        found.box, found.conversation = '=' .. value.conversation_id, value.conversation_id
        found.inquiry, found.customer = text_of(value.inquiry_id), text_of(value.customer_id)
      end
    end
  end
  return found
end

local function find(id)
  local entry = redis.call('XRANGE', INQUIRIES, id, id)[1]
  return entry and read(entry)
end

local function holds(box, token) return redis.call('GET', 'haru:lease:' .. box) == token end

local function is_head(box, id) return redis.call('LINDEX', 'haru:mailbox:' .. box, 0) == id end

local function remove_head(box, id)
  redis.call('XACK', INQUIRIES, GROUP, id)
  redis.call('HDEL', STARTS, id)
  redis.call('LPOP', 'haru:mailbox:' .. box)
end

-- The next turn and all that it needs. An empty mailbox gives up its lease.
local function head(box, known)
  while true do
    local id = redis.call('LINDEX', 'haru:mailbox:' .. box, 0)
    if not id then
      redis.call('DEL', 'haru:lease:' .. box)
      return false
    end
    local found = known and known.id == id and known or find(id)
    if found then
      return {
        box, id, found.fields, redis.call('HINCRBY', STARTS, id, 1),
        redis.call('HGETALL', 'haru:conversation:' .. (found.conversation or '')),
        redis.call('HGETALL', 'haru:inquiry:' .. found.inquiry),
        redis.call('LRANGE', 'haru:memory:' .. found.customer, 0, -1),
      }
    end
    remove_head(box, id)
  end
end

-- The first content seen under an inquiry id keeps it, whichever conversation it came in.
local function bind(inquiry, fingerprint)
  return redis.call('HSETNX', 'haru:inquiry:' .. inquiry, 'fingerprint', fingerprint) == 1
    or redis.call('HGET', 'haru:inquiry:' .. inquiry, 'fingerprint') == fingerprint
end

local operations = {}

-- A Redis with no shop has lost its data. The entry waits until staff's holds are back.
function operations.admit(token, id, lease_ms)
  if redis.call('EXISTS', 'haru:shop') == 0 then return false end
  local earlier = redis.call('XRANGE', INQUIRIES, '(' .. (redis.call('GET', CURSOR) or '0-0'), id)
  local last
  for _, entry in ipairs(earlier) do
    last = read(entry)
    redis.call('RPUSH', 'haru:mailbox:' .. last.box, last.id)
  end
  if last then redis.call('SET', CURSOR, last.id) end
  local just_filed = last and last.id == id
  local own = just_filed and last or find(id)
  if not (just_filed or own and redis.call('EXISTS', 'haru:mailbox:' .. own.box) == 1) then
    redis.call('XACK', INQUIRIES, GROUP, id)
    return false
  end
  local taken = redis.call('SET', 'haru:lease:' .. own.box, token, 'NX', 'PX', lease_ms)
  return (taken or holds(own.box, token)) and head(own.box, own)
end

function operations.renew(lease_ms, ...)
  local tokens_and_boxes = {...}
  for i = 1, #tokens_and_boxes, 2 do
    local token, box = tokens_and_boxes[i], tokens_and_boxes[i + 1]
    if holds(box, token) then redis.call('PEXPIRE', 'haru:lease:' .. box, lease_ms) end
  end
end

function operations.release(token, box)
  return holds(box, token) and redis.call('DEL', 'haru:lease:' .. box)
end

function operations.reread(token, box) return holds(box, token) and head(box) end

-- Refused to a supervisor that lost its lease, and once staff have taken the conversation:
-- no command is sent unless its agenda is here for the next attempt to find.
function operations.store(token, box, id, inquiry, fingerprint, agenda)
  local held = redis.call('HEXISTS', 'haru:conversation:' .. box:sub(2), 'held_by') == 1
  if held or not (holds(box, token) and is_head(box, id) and bind(inquiry, fingerprint)) then
    return false
  end
  redis.call('HSET', 'haru:inquiry:' .. inquiry, 'agenda', agenda)
  return 1
end

-- Ends a turn that changes no state: a repeated reply, or a dead entry. A dead entry's agenda
-- stays for a replay to find, but not for ever.
function operations.pass(token, box, id, stream, data, record_seconds)
  if not holds(box, token) then return false end
  if is_head(box, id) then
    local found = find(id)
    if found then redis.call('EXPIRE', 'haru:inquiry:' .. found.inquiry, record_seconds, 'NX') end
    redis.call('XADD', stream, '*', 'data', data)
    remove_head(box, id)
  end
  return head(box)
end

function operations.answer(token, box, id, inquiry, fingerprint, customer, reply, trace, state,
                           reply_seconds, state_seconds, memory_seconds, ...)
  if not holds(box, token) then return false end
  if is_head(box, id) and bind(inquiry, fingerprint) then
    local record, conversation = 'haru:inquiry:' .. inquiry, 'haru:conversation:' .. box:sub(2)
    local theirs, memory = 'haru:conversations-of:' .. customer, 'haru:memory:' .. customer
    redis.call('XADD', 'haru:replies', '*', 'data', reply)
    redis.call('XADD', 'haru:traces', '*', 'data', trace)
    redis.call('HSET', record, 'reply', reply)
    redis.call('HDEL', record, 'agenda')
    redis.call('EXPIRE', record, reply_seconds)
    redis.call('HSET', conversation, 'customer', customer, 'state', state)
    redis.call('EXPIRE', conversation, state_seconds)
    local now = tonumber(redis.call('TIME')[1])
    redis.call('ZADD', theirs, now, box:sub(2))
    redis.call('ZREMRANGEBYSCORE', theirs, 0, now - state_seconds - 1)
    redis.call('EXPIRE', theirs, state_seconds)
    if select('#', ...) > 0 then
      redis.call('LPUSH', memory, ...)
      redis.call('LTRIM', memory, 0, MEMORY_NOTES - 1)
      redis.call('EXPIRE', memory, memory_seconds)
    end
    remove_head(box, id)
  end
  return head(box)
end

return operations[ARGV[1]](unpack(ARGV, 2))
