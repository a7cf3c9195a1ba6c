title: Use a generator when you need each item only once
keywords: [yield, lazy, stream, memory use, large file]
description: >-
  A generator makes items as they are asked for, so memory stays flat however large the input, and `any`, `all` and
  `next` can stop at the first answer. A list has to be finished first.
bad: |
  from collections.abc import Iterable


  def has_errors(lines: Iterable[str]) -> bool:
      return any([line.startswith("ERROR") for line in lines])
good: |
  from collections.abc import Iterable


  def has_errors(lines: Iterable[str]) -> bool:
      return any(line.startswith("ERROR") for line in lines)
trade_offs: >-
  A generator can be read only once, has no length, and raises its errors where it is consumed. The file or session
  behind it must still be open then.
links:
  - https://docs.python.org/3/howto/functional.html#generator-expressions-and-list-comprehensions
related:
  - performance/list_comprehensions
  - performance/itertools
