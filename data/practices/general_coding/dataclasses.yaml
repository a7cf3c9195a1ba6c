title: Use a dataclass for a record of values
keywords: [struct, namedtuple, boilerplate, value object]
description: >-
  A dataclass gives named, typed fields with `__init__`, `__repr__` and `__eq__` written for you. A list, dict or set
  as a default is refused when the class is defined, because every instance would share it: use
  `field(default_factory=...)`.
bad: |
  from dataclasses import dataclass


  @dataclass
  class Playlist:
      name: str
      tracks: list[str] = []
good: |
  from dataclasses import dataclass, field


  @dataclass(slots=True)
  class Playlist:
      name: str
      tracks: list[str] = field(default_factory=list)
trade_offs: >-
  A dataclass does not validate. Use Pydantic for data from outside, and `frozen=True` for values that should not
  change.
links:
  - https://docs.python.org/3/library/dataclasses.html
related:
  - general_coding/default_factories
  - fastapi_specific/pydantic_models
