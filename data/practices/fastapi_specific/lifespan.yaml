title: Start and stop resources in a lifespan
keywords: [startup, shutdown, on_event]
description: >-
  `on_event` is deprecated, and its handlers stop running as soon as the app is given a lifespan. A lifespan keeps
  set-up and teardown together, can use `with`, and hands what it yields to each request as `request.state`.
bad: |
  import httpx
  from fastapi import FastAPI

  app = FastAPI()


  @app.on_event("startup")
  async def open_client() -> None:
      app.state.client = httpx.AsyncClient()
good: |
  from collections.abc import AsyncIterator
  from contextlib import asynccontextmanager

  import httpx
  from fastapi import FastAPI


  @asynccontextmanager
  async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, httpx.AsyncClient]]:
      async with httpx.AsyncClient() as client:
          yield {"client": client}


  app = FastAPI(lifespan=lifespan)
trade_offs: >-
  Move all handlers at once. Tests run the lifespan only inside `with TestClient(app)`, and the lifespan of a mounted
  application does not run.
links:
  - https://fastapi.tiangolo.com/advanced/events/
related:
  - performance/connection_pooling
  - general_coding/context_managers
