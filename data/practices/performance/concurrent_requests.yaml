title: Run independent calls concurrently
keywords: [asyncio.gather, parallel, sequential awaits, semaphore]
description: >-
  An `await` in a loop finishes one call before it starts the next, so the time is the sum of all of them. When no
  call needs another's result, start them together, and the time is that of the slowest.
bad: |
  import httpx


  async def statuses(client: httpx.AsyncClient, urls: list[str]) -> list[int]:
      codes = []
      for url in urls:
          response = await client.get(url)
          codes.append(response.status_code)
      return codes
good: |
  import asyncio

  import httpx


  async def statuses(client: httpx.AsyncClient, urls: list[str]) -> list[int]:
      slots = asyncio.Semaphore(10)

      async def status(url: str) -> int:
          async with slots:
              return (await client.get(url)).status_code

      return await asyncio.gather(*(status(url) for url in urls))
trade_offs: >-
  Without a bound you can overload the other side or hit its rate limit. Calls that depend on each other, and queries
  on one database session, must stay in order.
links:
  - https://docs.python.org/3/library/asyncio-task.html#asyncio.gather
related:
  - general_coding/task_groups
  - performance/connection_pooling
