title: Give meaningful numbers a name
keywords: [magic number, hardcoded literal, constant]
description: >-
  A bare number says neither what it means nor which other copies must change with it. A named constant does both, and
  a type such as `timedelta` carries the unit.
bad: |
  def is_locked(failures: int, seconds_since_last: float) -> bool:
      return failures >= 5 and seconds_since_last < 900
good: |
  from datetime import timedelta

  MAX_FAILURES = 5
  LOCKOUT = timedelta(minutes=15)


  def is_locked(failures: int, since_last: timedelta) -> bool:
      return failures >= MAX_FAILURES and since_last < LOCKOUT
trade_offs: >-
  `0`, `1` and the `2` of a formula need no name. A value that differs between environments is a setting, not a
  constant.
links:
  - https://peps.python.org/pep-0008/#constants
related:
  - general_coding/enums
  - code_quality/naming_conventions
