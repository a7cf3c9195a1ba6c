title: Log through a named logger, with the traceback
keywords: [print, debug output, log level, stack trace]
description: >-
  `print` has no level, time or source, and cannot be turned down. Give each module `logging.getLogger(__name__)`,
  pass values as arguments so that equal events share one message, and use `logger.exception` in a handler. Configure
  logging once, at the entry point.
bad: |
  from pathlib import Path


  def discard(path: Path) -> None:
      try:
          path.unlink()
      except OSError as error:
          print("failed", error)
good: |
  import logging
  from pathlib import Path

  logger = logging.getLogger(__name__)


  def discard(path: Path) -> None:
      try:
          path.unlink()
      except OSError:
          logger.exception("Could not remove %s", path)
trade_offs: >-
  Logs are kept long and read widely, so leave out secrets and personal data. Log an error where it is handled, not at
  every level that it passes. `print` is right for a command's own output.
links:
  - https://docs.python.org/3/howto/logging.html
related:
  - general_coding/error_handling
  - fastapi_specific/error_responses
