title: Await every coroutine
keywords: [missing await, never awaited, RuntimeWarning]
description: >-
  Calling an `async def` function only creates a coroutine object. Without `await` its body never runs, and in a
  condition it is always true, so a check passes for everyone. Inside a coroutine use `await`, never `asyncio.run`,
  which raises when a loop is already running.
bad: |
  import asyncio


  async def record(log: asyncio.Queue[str], entry: str) -> None:
      await log.put(entry)


  async def sign_out(log: asyncio.Queue[str], user: str) -> None:
      record(log, f"{user} signed out")
good: |
  import asyncio


  async def record(log: asyncio.Queue[str], entry: str) -> None:
      await log.put(entry)


  async def sign_out(log: asyncio.Queue[str], user: str) -> None:
      await record(log, f"{user} signed out")
trade_offs: >-
  The caller now waits for the work. To let it run alongside, start it in a task group.
links:
  - https://docs.python.org/3/library/asyncio-dev.html#detect-never-awaited-coroutines
related:
  - general_coding/task_groups
  - performance/async_await
