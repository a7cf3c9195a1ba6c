title: Group routes in routers, and guard them as a group
keywords: [APIRouter, project structure, prefix, split into modules]
description: >-
  An `APIRouter` for each resource keeps modules small and states the prefix, tags and access check once. A check that
  is repeated on each route is forgotten on the next one.
bad: |
  from fastapi import Depends, FastAPI

  from app.auth import require_admin
  from app.jobs import job_names, stop_jobs

  app = FastAPI()


  @app.get("/admin/jobs", dependencies=[Depends(require_admin)])
  async def list_jobs() -> list[str]:
      return await job_names()


  @app.delete("/admin/jobs", status_code=204)
  async def delete_jobs() -> None:
      await stop_jobs()
good: |
  from fastapi import APIRouter, Depends

  from app.auth import require_admin
  from app.jobs import job_names, stop_jobs

  router = APIRouter(prefix="/admin/jobs", tags=["admin"], dependencies=[Depends(require_admin)])


  @router.get("")
  async def list_jobs() -> list[str]:
      return await job_names()


  @router.delete("", status_code=204)
  async def delete_jobs() -> None:
      await stop_jobs()
trade_offs: >-
  A route's full path and its guards are no longer in one place. A public route needs a router of its own.
links:
  - https://fastapi.tiangolo.com/tutorial/bigger-applications/
related:
  - fastapi_specific/dependency_injection
  - fastapi_specific/route_order
