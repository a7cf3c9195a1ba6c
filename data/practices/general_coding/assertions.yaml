title: Use assert for invariants, and write it without parentheses
keywords: [AssertionError, always true, optimised away]
description: >-
  `assert (condition, message)` tests a tuple, which is always true, so it can never fail. Python also removes
  assertions under `-O`, so they are for what the program itself guarantees, and never for checking input or
  permissions.
bad: |
  def split_evenly(total: int, people: int) -> int:
      assert (people > 0, "need at least one person")
      return total // people
good: |
  def split_evenly(total: int, people: int) -> int:
      if people <= 0:
          raise ValueError("need at least one person")
      return total // people
trade_offs: >-
  An explicit check is a line longer. In tests, and to narrow a type that you know, `assert` is the right tool.
links:
  - https://docs.python.org/3/reference/simple_stmts.html#the-assert-statement
related:
  - code_quality/testing
  - general_coding/custom_exceptions
