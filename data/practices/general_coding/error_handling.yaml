title: Catch only the exceptions that you can handle
keywords: [bare except, swallowed exception, silent failure, try, broad catch]
description: >-
  A bare `except` catches typing mistakes, Ctrl-C and the cancellation of a task along with the error that you had in
  mind, and the program goes on in a state that nobody planned. Name the exceptions, keep the `try` block small, and
  leave a trace of what was handled.
bad: |
  import json


  def parse_preferences(raw: str) -> dict[str, str]:
      try:
          return json.loads(raw)
      except:
          return {}
good: |
  import json
  import logging

  logger = logging.getLogger(__name__)


  def parse_preferences(raw: str) -> dict[str, str]:
      try:
          return json.loads(raw)
      except json.JSONDecodeError as error:
          logger.warning("Ignoring malformed preferences: %s", error)
          return {}
trade_offs: >-
  An error that you did not foresee now stops the operation, which is the point. At a boundary that must survive, such
  as a worker's loop, catch `Exception` and log it with its traceback.
links:
  - https://docs.python.org/3/tutorial/errors.html#handling-exceptions
related:
  - general_coding/custom_exceptions
  - general_coding/exception_chaining
  - code_quality/logging
