title: Match the database session to the kind of route
keywords: [SQLAlchemy, AsyncSession, connection per request]
description: >-
  A synchronous `Session` waits for the database on the calling thread. In an `async def` route that thread is the
  event loop, so one slow query stalls all requests. Use an `AsyncSession` in async routes and a `Session` in plain
  ones, one for each request.
bad: |
  from typing import Annotated

  from fastapi import APIRouter, Depends
  from sqlalchemy import select
  from sqlalchemy.orm import Session

  from app.db import Genre, get_session

  router = APIRouter()


  @router.get("/genres")
  async def list_genres(session: Annotated[Session, Depends(get_session)]) -> list[str]:
      return list(session.scalars(select(Genre.name)))
good: |
  from typing import Annotated

  from fastapi import APIRouter, Depends
  from sqlalchemy import select
  from sqlalchemy.ext.asyncio import AsyncSession

  from app.db import Genre, get_session

  router = APIRouter()


  @router.get("/genres")
  async def list_genres(session: Annotated[AsyncSession, Depends(get_session)]) -> list[str]:
      return list(await session.scalars(select(Genre.name)))
trade_offs: >-
  An `AsyncSession` needs an async driver, cannot load relationships lazily and must not be shared between tasks. A
  plain `def` route with a `Session` is simpler, and enough for many services.
links:
  - https://docs.sqlalchemy.org/en/20/orm/extensions/asyncio.html
  - https://fastapi.tiangolo.com/tutorial/sql-databases/
related:
  - fastapi_specific/async_routes
  - fastapi_specific/yield_dependencies
  - performance/n_plus_one_queries
