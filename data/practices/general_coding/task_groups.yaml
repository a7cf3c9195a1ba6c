title: Give every task an owner
keywords: [create_task, fire and forget, garbage collected, cancellation, structured concurrency]
description: >-
  The event loop keeps only a weak reference to a task. One that nothing else holds can be collected halfway, and its
  exception reaches no caller. A `TaskGroup` waits for its tasks, and cancels the rest when one fails.
bad: |
  import asyncio

  from app.search import reindex


  async def reindex_all(names: list[str]) -> None:
      for name in names:
          asyncio.create_task(reindex(name))
good: |
  import asyncio

  from app.search import reindex


  async def reindex_all(names: list[str]) -> None:
      async with asyncio.TaskGroup() as group:
          for name in names:
              group.create_task(reindex(name))
trade_offs: >-
  It needs Python 3.11, and failures arrive as an `ExceptionGroup`. A task that must outlive its caller goes in a set,
  with `add_done_callback` to remove it.
links:
  - https://docs.python.org/3/library/asyncio-task.html#task-groups
  - https://docs.python.org/3/library/asyncio-task.html#asyncio.create_task
related:
  - general_coding/awaiting_coroutines
  - fastapi_specific/background_tasks
  - performance/concurrent_requests
