title: Bound the size of every page
keywords: [limit, offset, cursor, too many rows, unbounded list]
description: >-
  A default is not a limit: a client can send `limit=10000000` and make the server load and serialise a whole table.
  Set an upper and a lower bound, and order the rows so that pages are stable.
bad: |
  from fastapi import APIRouter

  from app.events import Event, load_events

  router = APIRouter()


  @router.get("/events")
  async def list_events(after: int = 0, limit: int = 50) -> list[Event]:
      return await load_events(after, limit)
good: |
  from typing import Annotated

  from fastapi import APIRouter, Query

  from app.events import Event, load_events

  router = APIRouter()


  @router.get("/events")
  async def list_events(after: int = 0, limit: Annotated[int, Query(ge=1, le=200)] = 50) -> list[Event]:
      return await load_events(after, limit)
trade_offs: >-
  Clients that want everything need several requests, or an export. An offset is simple but slows down on deep pages;
  a cursor stays fast but cannot jump.
links:
  - https://fastapi.tiangolo.com/tutorial/path-params-numeric-validations/
  - https://fastapi.tiangolo.com/tutorial/query-params-str-validations/
related:
  - performance/n_plus_one_queries
  - fastapi_specific/response_models
