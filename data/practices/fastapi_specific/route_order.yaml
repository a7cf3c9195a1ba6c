title: Declare fixed paths before paths with parameters
keywords: [shadowed route, wrong handler, precedence]
description: >-
  The first route that matches gets the request, and a parameter matches any segment whatever its type hint. A fixed
  path declared later is never reached: its requests go to the other route and usually fail validation.
bad: |
  from fastapi import APIRouter

  router = APIRouter(prefix="/reports")


  @router.get("/{year}")
  async def read_year(year: int) -> str:
      return f"Report for {year}"


  @router.get("/summary")
  async def read_summary() -> str:
      return "All years"
good: |
  from fastapi import APIRouter

  router = APIRouter(prefix="/reports")


  @router.get("/summary")
  async def read_summary() -> str:
      return "All years"


  @router.get("/{year}")
  async def read_year(year: int) -> str:
      return f"Report for {year}"
trade_offs: >-
  Order is easy to break when code is moved, and the order of `include_router` calls counts too. A converter, as in
  `/{year:int}`, removes the overlap.
links:
  - https://fastapi.tiangolo.com/tutorial/path-params/#order-matters
related:
  - fastapi_specific/path_parameters
  - fastapi_specific/routers
