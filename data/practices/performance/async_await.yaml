title: Never block the event loop
keywords: [asyncio, time.sleep, frozen server, non-blocking]
description: >-
  All tasks share one thread, and take turns only at an `await`. `time.sleep` in a coroutine stops every one of them
  for its whole length. Use async and await for work that mostly waits, with libraries that are async throughout.
bad: |
  import time
  from collections.abc import Callable


  async def wait_for(is_done: Callable[[], bool]) -> None:
      while not is_done():
          time.sleep(1)
good: |
  import asyncio
  from collections.abc import Callable


  async def wait_for(is_done: Callable[[], bool]) -> None:
      async with asyncio.timeout(60):
          while not is_done():
              await asyncio.sleep(1)
trade_offs: >-
  Other tasks can change shared state at each `await`. Async does nothing for work that is bound by the CPU, and a few
  threads are simpler when concurrency is low.
links:
  - https://docs.python.org/3/library/asyncio-dev.html#running-blocking-code
related:
  - performance/blocking_calls
  - fastapi_specific/async_routes
  - general_coding/awaiting_coroutines
