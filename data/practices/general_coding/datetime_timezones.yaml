title: Keep times aware, and in UTC
keywords: [naive datetime, utcnow, time zone, daylight saving, date]
description: >-
  `utcnow()` and `utcfromtimestamp()` give a value with no time zone, which `timestamp()` and `astimezone()` then read
  as local time. The result is wrong by the server's offset. Both are deprecated since Python 3.12. Work in aware UTC,
  and convert with `zoneinfo` for display.
bad: |
  from datetime import datetime, timedelta


  def link_expiry() -> float:
      return (datetime.utcnow() + timedelta(hours=1)).timestamp()
good: |
  from datetime import UTC, datetime, timedelta


  def link_expiry() -> float:
      return (datetime.now(UTC) + timedelta(hours=1)).timestamp()
trade_offs: >-
  Aware and naive values cannot be ordered or subtracted, so change stored columns and the code that reads them
  together. Before Python 3.11, `UTC` is spelt `timezone.utc`.
links:
  - https://docs.python.org/3/library/datetime.html#aware-and-naive-objects
related:
  - general_coding/default_factories
