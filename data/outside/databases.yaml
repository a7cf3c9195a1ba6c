# What a read may do in each database, beyond what its read-only transaction already refuses.

postgresql:
  # Functions that act outside the transaction, reach the server's files, or run SQL that is given as text.
  refused:
    - dblink\w*
    - lo_(import|export|unlink|put|create|creat|from_bytea|truncate\w*)
    - lowrite
    - pg_(terminate|cancel)_backend
    - pg_(reload_conf|rotate_logfile|promote|switch_wal|notify|log_\w+|import_system_collations)
    - pg_(backup|wal_replay|replication_origin|replication_slot|logical|file)_\w+
    - pg_(create|drop|copy|start|stop|sync|set|restore|clear)_\w+
    - pg_stat_(\w+_)?reset\w*
    - pg_(read|ls)_\w+
    - (brin|gin)_\w*(summarize|clean)\w*
    - set_config
    - (query|cursor)_to_xml\w*
    - ts_(stat|rewrite)
    - crosstab\d*

mysql:
  starts: [select, with, show, describe, desc, table, values]
  refused: [outfile, dumpfile, load_file, sys_exec, sys_eval, setval, nextval]

redis:
  # KEYS is left out because it blocks the server, and SORT and GEORADIUS because they can STORE.
  reads:
    [
      bitcount,
      dbsize,
      exists,
      expiretime,
      geodist,
      geopos,
      geosearch,
      get,
      getbit,
      getrange,
      hexists,
      hget,
      hgetall,
      hkeys,
      hlen,
      hmget,
      hscan,
      hstrlen,
      hvals,
      info,
      json.get,
      json.type,
      lindex,
      llen,
      lpos,
      lrange,
      memory usage,
      mget,
      object encoding,
      ping,
      pttl,
      scan,
      scard,
      sdiff,
      sinter,
      sismember,
      slowlog get,
      smembers,
      smismember,
      sort_ro,
      sscan,
      strlen,
      sunion,
      time,
      ttl,
      type,
      xinfo groups,
      xinfo stream,
      xlen,
      xpending,
      xrange,
      xrevrange,
      zcard,
      zcount,
      zmscore,
      zrange,
      zrangebyscore,
      zrank,
      zrevrange,
      zrevrangebyscore,
      zrevrank,
      zscan,
      zscore,
    ]

mongodb:
  reads: [aggregate, collStats, count, dbStats, distinct, find, listCollections, listIndexes]
  refused: [$out, $merge]
