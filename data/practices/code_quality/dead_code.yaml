title: Remove code that does nothing
keywords: [unused variable, unreachable, commented out, leftover]
description: >-
  An unused variable, a definition that a later one replaces, or an exception that is built and not raised makes
  readers look for a purpose, and is often the trace of a bug. Finish the thought or delete it, along with leftover
  breakpoints. Version control remembers.
bad: |
  def discounted(cents: int, percent: int) -> int:
      if percent > 100:
          ValueError("percent must be at most 100")
      rounded = round(cents, -1)
      return cents * (100 - percent) // 100
good: |
  def discounted(cents: int, percent: int) -> int:
      if percent > 100:
          raise ValueError("percent must be at most 100")
      return cents * (100 - percent) // 100
trade_offs: >-
  The call on the right of an unused variable may have an effect that is needed. Name a value `_` to show that it is
  ignored on purpose.
links:
  - https://docs.astral.sh/ruff/rules/unused-variable/
  - https://docs.astral.sh/ruff/rules/useless-comparison/
related:
  - code_quality/static_analysis
  - code_quality/imports
