title: Make flags and options keyword-only
keywords: [boolean trap, positional, named parameters]
description: >-
  `export(rows, True, False)` cannot be read without looking up the signature, and swapping the two flags raises no
  error. Parameters after a `*` must be named by the caller, and can be added or reordered freely.
bad: |
  def tidy(names: list[str], unique: bool = False, reverse: bool = False) -> list[str]:
      return sorted(set(names) if unique else names, reverse=reverse)


  latest_first = tidy(["b", "a"], False, True)
good: |
  def tidy(names: list[str], *, unique: bool = False, reverse: bool = False) -> list[str]:
      return sorted(set(names) if unique else names, reverse=reverse)


  latest_first = tidy(["b", "a"], reverse=True)
trade_offs: >-
  Adding the `*` to a published function breaks positional callers. A flag that switches between two different jobs is
  better as two functions.
links:
  - https://docs.python.org/3/tutorial/controlflow.html#keyword-only-arguments
related:
  - code_quality/naming_conventions
  - code_quality/function_size
