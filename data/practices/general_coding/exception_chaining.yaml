title: Keep the cause when you translate an exception
keywords: [raise from, re-raise, original traceback]
description: >-
  `raise ... from error` records that one exception was turned into another on purpose. Without it the traceback reads
  as though the handler itself had failed, and `__cause__` is empty for code that inspects it.
bad: |
  def parse_port(text: str) -> int:
      try:
          return int(text)
      except ValueError:
          raise RuntimeError(f"PORT must be a number, not {text!r}")
good: |
  def parse_port(text: str) -> int:
      try:
          return int(text)
      except ValueError as error:
          raise RuntimeError(f"PORT must be a number, not {text!r}") from error
trade_offs: >-
  Chains make tracebacks longer. Use `from None` when the original is an implementation detail that would only
  distract.
links:
  - https://docs.python.org/3/tutorial/errors.html#exception-chaining
related:
  - general_coding/error_handling
  - general_coding/custom_exceptions
