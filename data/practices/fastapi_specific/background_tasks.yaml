title: Give a background task the function and its arguments
keywords: [after the response, deferred job, fire and forget]
description: >-
  `add_task(send(address))` runs `send` during the request and schedules its result, which then fails after the
  response has gone. Pass the function, followed by its arguments. The same goes for `asyncio.to_thread` and a
  thread's `target`.
bad: |
  from fastapi import APIRouter, BackgroundTasks

  from app.mail import send_invitation

  router = APIRouter()


  @router.post("/invitations", status_code=202)
  async def invite(address: str, tasks: BackgroundTasks) -> None:
      tasks.add_task(send_invitation(address))
good: |
  from fastapi import APIRouter, BackgroundTasks

  from app.mail import send_invitation

  router = APIRouter()


  @router.post("/invitations", status_code=202)
  async def invite(address: str, tasks: BackgroundTasks) -> None:
      tasks.add_task(send_invitation, address)
trade_offs: >-
  Background tasks run in the server's process, are not retried and are lost on a restart. Work that must happen
  belongs in a queue. Pass ids, and open a new database session in the task.
links:
  - https://fastapi.tiangolo.com/tutorial/background-tasks/
related:
  - general_coding/task_groups
  - performance/blocking_calls
