title: Use finally only to clean up
keywords: [return in finally, lost exception]
description: >-
  A `return`, `break` or `continue` in a `finally` block discards the exception that was on its way up, so a failure
  looks like success. Release resources there, and return after the block.
bad: |
  import socket


  def send(connection: socket.socket, data: bytes) -> int:
      try:
          connection.sendall(data)
      finally:
          connection.close()
          return len(data)
good: |
  import socket


  def send(connection: socket.socket, data: bytes) -> int:
      try:
          connection.sendall(data)
      finally:
          connection.close()
      return len(data)
trade_offs: >-
  Callers now see the errors that were hidden. If one should be ignored, say so with `except` or
  `contextlib.suppress`.
links:
  - https://docs.python.org/3/tutorial/errors.html#defining-clean-up-actions
related:
  - general_coding/context_managers
  - general_coding/error_handling
