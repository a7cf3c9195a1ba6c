title: Do not evaluate text as code
keywords: [code injection, literal_eval, remote code execution]
description: >-
  `eval` and `exec` give the author of a string all the powers of the process, and removing builtins from the
  namespace does not contain them. Parse data with a parser, and choose behaviour from a dict of functions.
bad: |
  def parse_point(text: str) -> tuple[float, float]:
      x, y = eval(text)
      return x, y
good: |
  def parse_point(text: str) -> tuple[float, float]:
      x, y = text.split(",")
      return float(x), float(y)
trade_offs: >-
  A parser accepts less, which is the aim. `ast.literal_eval` reads any Python literal without running code, but very
  large or deep input can still exhaust memory.
links:
  - https://docs.python.org/3/library/functions.html#eval
  - https://docs.python.org/3/library/ast.html#ast.literal_eval
related:
  - general_coding/safe_deserialization
