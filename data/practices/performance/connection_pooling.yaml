title: Share one HTTP client
keywords: [reuse connections, keep alive, session, handshake]
description: >-
  A client keeps connections open for reuse. One that is made for each request loads certificates and repeats the TCP
  and TLS handshakes every time, and can use up the machine's ports under load. Create it in the lifespan.
bad: |
  import httpx
  from fastapi import FastAPI

  app = FastAPI()


  @app.get("/tides")
  async def read_tides() -> str:
      async with httpx.AsyncClient() as client:
          return (await client.get("https://tides.example.com/today")).text
good: |
  from collections.abc import AsyncIterator
  from contextlib import asynccontextmanager

  import httpx
  from fastapi import FastAPI, Request


  @asynccontextmanager
  async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, httpx.AsyncClient]]:
      async with httpx.AsyncClient(base_url="https://tides.example.com") as client:
          yield {"tides": client}


  app = FastAPI(lifespan=lifespan)


  @app.get("/tides")
  async def read_tides(request: Request) -> str:
      return (await request.state.tides.get("/today")).text
trade_offs: >-
  A shared client also shares cookies and default headers, so pass each user's credentials with the call. Its pool
  limits now apply to the whole process.
links:
  - https://www.python-httpx.org/advanced/clients/
  - https://www.python-httpx.org/async/
related:
  - fastapi_specific/lifespan
  - general_coding/http_timeouts
