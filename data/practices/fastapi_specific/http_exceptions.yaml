title: Raise HTTPException, never return it
keywords: ["404", not found, error status]
description: >-
  FastAPI makes an error response only from an exception that is raised. A returned one is treated as data: the client
  gets a 200, or a 500 from response validation. Returned from a dependency, it lets the request through.
bad: |
  from fastapi import APIRouter, HTTPException

  router = APIRouter()
  CAPITALS = {"fr": "Paris", "jp": "Tokyo"}


  @router.get("/capitals/{country}")
  async def read_capital(country: str) -> str:
      if country not in CAPITALS:
          return HTTPException(status_code=404, detail="Unknown country")
      return CAPITALS[country]
good: |
  from fastapi import APIRouter, HTTPException

  router = APIRouter()
  CAPITALS = {"fr": "Paris", "jp": "Tokyo"}


  @router.get("/capitals/{country}")
  async def read_capital(country: str) -> str:
      if country not in CAPITALS:
          raise HTTPException(status_code=404, detail="Unknown country")
      return CAPITALS[country]
trade_offs: >-
  Raising it deep in business logic ties that code to HTTP. Raise your own exceptions there, and translate them in a
  handler.
links:
  - https://fastapi.tiangolo.com/tutorial/handling-errors/
related:
  - fastapi_specific/exception_handlers
  - fastapi_specific/status_codes
