title: Inject shared things with Depends
keywords: [DI, global state, provider]
description: >-
  A dependency gives routes their session, user or settings, runs once for each request, and can be replaced in tests.
  Pass the function itself: `Depends(get_locale())` calls it at import and hands FastAPI the result. An `Annotated`
  alias saves repeating the declaration.
bad: |
  from typing import Annotated

  from fastapi import APIRouter, Depends, Header

  router = APIRouter()


  def get_locale(accept_language: Annotated[str, Header()] = "en") -> str:
      return accept_language[:2]


  @router.get("/locale")
  async def read_locale(locale: Annotated[str, Depends(get_locale())]) -> str:
      return locale
good: |
  from typing import Annotated

  from fastapi import APIRouter, Depends, Header

  router = APIRouter()


  def get_locale(accept_language: Annotated[str, Header()] = "en") -> str:
      return accept_language[:2]


  Locale = Annotated[str, Depends(get_locale)]


  @router.get("/locale")
  async def read_locale(locale: Locale) -> str:
      return locale
trade_offs: >-
  Deep chains of dependencies hide what a route costs. A call is right when it is to a factory that returns the
  dependency, as in `Depends(require_role("admin"))`.
links:
  - https://fastapi.tiangolo.com/tutorial/dependencies/
related:
  - fastapi_specific/yield_dependencies
  - fastapi_specific/testing_endpoints
  - fastapi_specific/settings
