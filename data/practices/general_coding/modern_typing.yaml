title: Use built-in generics and the union operator
keywords: [List, Dict, Optional, Union, PEP 604, PEP 585]
description: >-
  Since Python 3.9 the built-in collections are generic, and since 3.10 a union is written with `|`. The aliases
  `typing.List` and `typing.Dict` are deprecated. Python 3.12 adds type parameters without `TypeVar`, as in `def
  first[T](items: list[T]) -> T`.
bad: |
  from typing import Dict, List, Optional


  def best_score(scores: Dict[str, List[int]], name: str) -> Optional[int]:
      return max(scores.get(name, ()), default=None)
good: |
  def best_score(scores: dict[str, list[int]], name: str) -> int | None:
      return max(scores.get(name, ()), default=None)
trade_offs: >-
  Pydantic and FastAPI evaluate annotations at run time, so the syntax must work on the oldest Python that you
  support, even with `from __future__ import annotations`.
links:
  - https://peps.python.org/pep-0585/
  - https://peps.python.org/pep-0604/
related:
  - general_coding/type_hints
  - general_coding/optional_values
