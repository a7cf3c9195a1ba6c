title: Say when a value can be None
keywords: [NoneType, "null", missing value, AttributeError]
description: >-
  A type that leaves out `None` hides the one case that callers most often forget. Write `X | None`, and test with `is
  None`, because a truth test also treats `0`, `""` and `[]` as missing.
bad: |
  def retry_budget(attempts: int = None) -> int:
      return attempts or 3
good: |
  def retry_budget(attempts: int | None = None) -> int:
      return 3 if attempts is None else attempts
trade_offs: >-
  Every caller of a function that returns `None` has to check for it. Where absence is a failure, raise an exception
  instead.
links:
  - https://docs.python.org/3/library/typing.html#typing.Optional
related:
  - general_coding/type_hints
  - general_coding/comparisons
