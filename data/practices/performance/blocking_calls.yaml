title: Move blocking work off the event loop
keywords: [to_thread, run_in_executor, synchronous library, thread pool]
description: >-
  Waiting for a child process, a large file or a synchronous library in a coroutine holds up every other task. Use the
  async counterpart where there is one, and `asyncio.to_thread` where there is none.
bad: |
  import subprocess


  async def make_backup() -> None:
      subprocess.run(["pg_dump", "--file", "backup.sql", "shop"], check=True)
good: |
  import asyncio
  import subprocess


  async def make_backup() -> None:
      await asyncio.to_thread(subprocess.run, ["pg_dump", "--file", "backup.sql", "shop"], check=True)
trade_offs: >-
  Cancelling the task does not stop the thread, and the pool of threads is limited. Reading a small local file is
  quicker than the hand-over.
links:
  - https://docs.python.org/3/library/asyncio-task.html#asyncio.to_thread
  - https://docs.python.org/3/library/asyncio-subprocess.html
related:
  - performance/async_await
  - performance/cpu_bound_work
