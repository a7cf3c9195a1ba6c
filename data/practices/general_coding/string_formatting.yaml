title: Format strings with f-strings
keywords: [interpolation, percent, str.format, template]
description: >-
  An f-string puts each value where it appears, so the placeholders and the values cannot drift apart as they can with
  `%` and `format`, where the mismatch shows only when the line runs. A string without placeholders needs no `f`.
bad: |
  def describe(name: str, count: int, price: float) -> str:
      return "%s: %d at %.2f" % (name, count)
good: |
  def describe(name: str, count: int, price: float) -> str:
      return f"{name}: {count} at {price:.2f}"
trade_offs: >-
  An f-string is evaluated at once and escapes nothing. Do not use it for SQL, shell commands or HTML, and pass values
  to a logger as arguments.
links:
  - https://docs.python.org/3/tutorial/inputoutput.html#formatted-string-literals
related:
  - code_quality/logging
  - general_coding/sql_injection
