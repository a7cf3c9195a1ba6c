title: Name a fixed set of choices with an enum
keywords: [string constants, status values, Literal]
description: >-
  A misspelt string compares unequal and raises nothing. An enum lists the valid choices in one place, and lets a type
  checker, Pydantic and the API's schema know them.
bad: |
  def can_cancel(status: str) -> bool:
      return status in ("pending", "payed")
good: |
  from enum import StrEnum, auto


  class Status(StrEnum):
      PENDING = auto()
      PAID = auto()
      SHIPPED = auto()


  def can_cancel(status: Status) -> bool:
      return status in (Status.PENDING, Status.PAID)
trade_offs: >-
  `StrEnum` needs Python 3.11. For a few values used in one signature, `Literal` is lighter. Stored values must be
  migrated when one is renamed.
links:
  - https://docs.python.org/3/howto/enum.html
related:
  - code_quality/magic_values
  - general_coding/type_hints
