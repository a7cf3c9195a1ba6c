title: Keep a function to one job, with few branches
keywords: [long function, complexity, nesting, refactor, split, guard clause]
description: >-
  Each branch is another path to understand and to test. Return early from special cases, move steps into named
  functions, and replace a ladder of conditions on one value with a table.
bad: |
  def unit_seconds(unit: str) -> int:
      if unit == "s": return 1
      if unit == "sec": return 1
      if unit == "second": return 1
      if unit == "seconds": return 1
      if unit == "m": return 60
      if unit == "min": return 60
      if unit == "minute": return 60
      if unit == "minutes": return 60
      if unit == "h": return 3600
      if unit == "hr": return 3600
      if unit == "hour": return 3600
      if unit == "hours": return 3600
      if unit == "d": return 86400
      if unit == "dy": return 86400
      if unit == "day": return 86400
      if unit == "days": return 86400
      if unit == "w": return 604800
      if unit == "wk": return 604800
      if unit == "week": return 604800
      if unit == "weeks": return 604800
      raise KeyError(unit)
good: |
  SPELLINGS = {
      1: ("s", "sec", "second", "seconds"),
      60: ("m", "min", "minute", "minutes"),
      3600: ("h", "hr", "hour", "hours"),
      86400: ("d", "dy", "day", "days"),
      604800: ("w", "wk", "week", "weeks"),
  }
  SECONDS = {unit: seconds for seconds, units in SPELLINGS.items() for unit in units}


  def unit_seconds(unit: str) -> int:
      return SECONDS[unit]
trade_offs: >-
  Many tiny functions scatter one idea over a file. Split where the part has a name of its own, not to meet a number.
links:
  - https://docs.astral.sh/ruff/rules/complex-structure/
related:
  - code_quality/testing
  - code_quality/magic_values
