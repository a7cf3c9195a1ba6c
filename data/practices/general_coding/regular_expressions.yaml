title: Write regular expressions as raw strings
keywords: [regex, backslash, invalid escape sequence]
description: >-
  In an ordinary string Python reads backslashes first: `"\b"` is a backspace, and unknown escapes such as `"\d"` give
  a `SyntaxWarning`. A raw string reaches the regex engine as written. To validate, use `fullmatch`, since `$` also
  matches before a final newline.
bad: |
  import re


  def is_order_number(text: str) -> bool:
      return re.match("^\d{4}-\d{6}$", text) is not None
good: |
  import re

  ORDER_NUMBER = re.compile(r"\d{4}-\d{6}", re.ASCII)


  def is_order_number(text: str) -> bool:
      return ORDER_NUMBER.fullmatch(text) is not None
trade_offs: >-
  Nested repetition such as `(a+)+` can take exponential time on hostile input. String methods are clearer for fixed
  text.
links:
  - https://docs.python.org/3/library/re.html#raw-string-notation
related:
  - general_coding/string_formatting
