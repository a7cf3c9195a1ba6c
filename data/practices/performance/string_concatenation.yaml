title: Join strings once
keywords: [build a string in a loop, quadratic, StringIO]
description: >-
  Strings are immutable, so `+=` in a loop can copy the whole text on every round. CPython often avoids the copy, but
  not reliably. `str.join` always takes linear time.
bad: |
  def as_bullets(items: list[str]) -> str:
      text = ""
      for item in items:
          text += f"- {item}\n"
      return text
good: |
  def as_bullets(items: list[str]) -> str:
      return "".join(f"- {item}\n" for item in items)
trade_offs: >-
  For a handful of pieces it makes no difference. When they come from many branches, append to a list or write to
  `io.StringIO`.
links:
  - https://docs.python.org/3/faq/programming.html#what-is-the-most-efficient-way-to-concatenate-many-strings-together
related:
  - performance/list_comprehensions
  - general_coding/string_formatting
