title: Use async def only when nothing in the route blocks
keywords: [sync or async endpoint, thread pool, blocked server]
description: >-
  FastAPI runs an `async def` route on the event loop and a plain `def` route in a thread pool. A blocking call such
  as `requests.get` in an async route stops every other request until it returns. Await an async client, or drop the
  `async`.
bad: |
  import requests
  from fastapi import APIRouter

  router = APIRouter()


  @router.get("/quote")
  async def read_quote() -> str:
      return requests.get("https://quotes.example.com/today", timeout=5).text
good: |
  from typing import Annotated

  import httpx
  from fastapi import APIRouter, Depends

  from app.clients import get_client

  router = APIRouter()


  @router.get("/quote")
  async def read_quote(client: Annotated[httpx.AsyncClient, Depends(get_client)]) -> str:
      response = await client.get("https://quotes.example.com/today")
      return response.raise_for_status().text
trade_offs: >-
  A plain `def` is the smaller change, but the pool has 40 threads by default, which caps concurrency. An async route
  that awaits nothing and blocks on nothing is fine.
links:
  - https://fastapi.tiangolo.com/async/
related:
  - performance/async_await
  - fastapi_specific/database_sessions
  - performance/connection_pooling
