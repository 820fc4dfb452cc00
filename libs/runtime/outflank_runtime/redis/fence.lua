-- A write to wait for, which follows all that this connection has read. WAIT alone would cover
-- only the connection's own writes. A full Redis allows PEXPIRE, and after that any write.
-- KEYS: a key of this node's
if redis.call('PEXPIRE', KEYS[1], 60000) == 0 then
  redis.call('SET', KEYS[1], '', 'PX', 60000)
end
return 1
