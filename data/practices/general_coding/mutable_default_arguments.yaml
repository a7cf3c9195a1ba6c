title: Do not use a mutable value as a default argument
keywords: [shared between calls, empty list, empty dict]
description: >-
  A default is evaluated once, when the function is defined. A list, dict or set used as a default is therefore
  shared by every call, and what one call adds to it shows up in the next. Default to `None` and create the value
  inside, or use an immutable default such as a tuple. Fields of Pydantic models are different: Pydantic copies them.
bad: |
  def add_label(label: str, labels: list[str] = []) -> list[str]:
      labels.append(label)
      return labels
good: |
  def add_label(label: str, labels: list[str] | None = None) -> list[str]:
      if labels is None:
          labels = []
      labels.append(label)
      return labels
trade_offs: >-
  `None` widens the parameter's type and costs two lines. If the function only reads the value, an empty tuple is
  shorter. Code that used the shared default as a cache needs an explicit one, such as `functools.cache`.
links:
  - https://docs.python.org/3/tutorial/controlflow.html#default-argument-values
related:
  - general_coding/default_factories
  - general_coding/copying_and_aliasing
