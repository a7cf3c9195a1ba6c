title: Compare values with == and singletons with is
keywords: [equality, identity, is None]
description: >-
  `is` asks whether two things are the same object. That is right for `None`, and an accident of caching for strings
  and numbers. Use `==` for values, `is not` and `not in` for negation, and `math.isnan` for NaN, which equals
  nothing.
bad: |
  def is_open(status: str, closed_at: str | None) -> bool:
      return status is "open" and closed_at == None
good: |
  def is_open(status: str, closed_at: str | None) -> bool:
      return status == "open" and closed_at is None
trade_offs: >-
  Libraries that overload `==`, such as SQLAlchemy and NumPy, are the exception: there `column == None` builds an
  expression and `is None` does not.
links:
  - https://peps.python.org/pep-0008/#programming-recommendations
  - https://docs.python.org/3/reference/expressions.html#comparisons
related:
  - general_coding/optional_values
  - general_coding/sqlalchemy_filters
