title: Annotate public functions with type hints
keywords: [annotations, typing, return type, signature]
description: >-
  Type hints tell the reader what a function takes and gives, and let a type checker find wrong calls before they run.
  Accept the most general type that works, such as `Iterable`, and return the specific one that you have.
bad: |
  def total_by_customer(orders):
      totals = {}
      for customer, amount in orders:
          totals[customer] = totals.get(customer, 0) + amount
      return totals
good: |
  from collections.abc import Iterable


  def total_by_customer(orders: Iterable[tuple[str, int]]) -> dict[str, int]:
      totals: dict[str, int] = {}
      for customer, amount in orders:
          totals[customer] = totals.get(customer, 0) + amount
      return totals
trade_offs: >-
  Python does not enforce hints, so they stay true only while a checker runs in CI. Local variables rarely need them,
  and `Any` turns checking off for all that it touches.
links:
  - https://docs.python.org/3/library/typing.html
related:
  - general_coding/modern_typing
  - general_coding/optional_values
  - code_quality/static_analysis
