title: Build SQL conditions with SQLAlchemy's operators
keywords: [where clause, and_, or_, in_, ORM filter]
description: >-
  Python does not let a library overload `is`, `in`, `and`, `or` or `not`. In a filter they are evaluated at once, so
  the query gets a constant, loses half of its condition or raises. Use `.is_()`, `.in_()`, `and_()`, `or_()` and `~`,
  or pass several conditions to `where`.
bad: |
  from sqlalchemy import Select, select

  from app.models import Task


  def open_tasks(owner_id: int) -> Select[tuple[Task]]:
      return select(Task).where(Task.owner_id == owner_id, Task.done_at is None)
good: |
  from sqlalchemy import Select, select

  from app.models import Task


  def open_tasks(owner_id: int) -> Select[tuple[Task]]:
      return select(Task).where(Task.owner_id == owner_id, Task.done_at.is_(None))
trade_offs: >-
  `&` and `|` work too, but bind more tightly than `==`, so each comparison needs parentheses.
links:
  - https://docs.sqlalchemy.org/en/20/core/operators.html
related:
  - general_coding/comparisons
  - general_coding/sql_injection
